"""The screens on which a pupil says who they are."""
