"""Lets pupils do an assignment at home, with no server and nothing to install.

The teacher sends one HTML file, and each pupil sends back their answers as a short text code.
"""
