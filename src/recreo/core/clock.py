"""The date on this computer. It is often wrong, so nothing that can be lost depends on it."""

from datetime import date, datetime


def today() -> date:
    return datetime.now().astimezone().date()
