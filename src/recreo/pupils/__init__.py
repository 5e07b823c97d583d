"""The list of pupils, their groups and passwords, and whether this computer is a teacher's or a
pupil's.
"""
