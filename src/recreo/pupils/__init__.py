"""Who the pupils are, their groups and passwords, and the role of this computer."""
