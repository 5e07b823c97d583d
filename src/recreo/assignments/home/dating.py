"""Works out the day on which a pupil's answers were sent from home, to tell if a test is late.

The answers come as a text code. An exported chat dates each message, and the family cannot set that
clock. A code that is pasted alone has only the date of the phone that made it.
"""

import re
from contextlib import suppress
from datetime import date

from recreo.core.clock import today

# A message starts "31/12/26, 18:05", "[31/12/26, 18:05:30]" or "[18:05, 31/12/2026]".
_DATE, _TIME = r"([0-9]{1,4})[/.-]([0-9]{1,2})[/.-]([0-9]{1,4})", r"[0-9]{1,2}:[0-9]{2}"
_MESSAGE_START = re.compile(
    rf"^[\u200e\ufeff]?\[?(?:{_DATE},? {_TIME}|{_TIME}[^\]\n]{{0,12}}, {_DATE}\])", re.MULTILINE
)
_LONGEST_GREETING = 1000  # A message's date is looked for this many characters before its code.


def message_dates(text: str, place: int) -> tuple[date, ...]:
    """Returns the possible dates of the chat message that contains `text[place]`.

    There are two if the day and the month could be either way round, as in 3/4/26, and none if the
    text does not date its messages.
    """
    starts = _MESSAGE_START.findall(text, max(0, place - _LONGEST_GREETING), place)
    if not starts:
        return ()
    first, second, third = (int(number) for number in starts[-1] if number)
    year = third if third > 99 else 2000 + third
    dates = []
    for parts in ((year, second, first), (year, first, second), (first, second, third)):
        with suppress(ValueError):
            dates.append(date(*parts))
    return tuple(day for day in dates if day.year >= 2000)


def day_sent(in_the_chat: tuple[date, ...], made_on: date) -> date:
    """Returns the day on which a pupil's answers were sent from home, never later than today.

    `in_the_chat` has the possible dates of the chat message that carried them, and the one nearest
    to `made_on`, the date on the pupil's phone, is chosen. If there is none, `made_on` is used.
    """
    possible = [day for day in in_the_chat if day <= today()]
    return min(possible, key=lambda day: abs(day - made_on), default=min(made_on, today()))
