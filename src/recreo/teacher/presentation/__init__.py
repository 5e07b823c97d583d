"""The screens in which a teacher manages pupils, questions, assignments, marks and reports."""
