"""Gives today's date by this computer's clock.

School computers' clocks are often wrong, so the date must never decide which edit wins.
"""

from datetime import date, datetime


def today() -> date:
    return datetime.now().astimezone().date()
