"""Work that a teacher sets for a group, and how far each pupil has got with it."""
