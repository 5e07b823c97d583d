"""The teacher's screens for a challenge, in which a group builds on one stage against the clock.

She sets it up, projects its progress, and then plays the pupils' machines for the class.
"""
