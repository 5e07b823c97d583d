"""The expedition: five duels in a row, with dice to collect and rivals who have special rules.

None of it needs Qt.
"""
