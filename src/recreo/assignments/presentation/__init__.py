"""The screens in which a pupil finds and does their assignments."""
