"""Taps a page in Chromium with real touch events.

The pages judge a tap by the time that it carries. So these carry their own, and no test waits:
`tap` is a deliberate one, and `tap_again` is the second half of a double tap, however late it runs.
"""

import time
from itertools import count
from typing import NamedTuple

# A tap is dated well ahead, so that a busy machine cannot deliver it after its own time. The page
# would drop that tap, as one that was already on its way when the screen changed.
_seconds_ahead = count(60)
_LONGEST_DELIVERY_SECONDS = 20


class Tap(NamedTuple):
    x: float
    y: float
    at: float


def centre_of(browser, element):
    script = """arguments[0].scrollIntoView({block: "nearest"});
        const box = arguments[0].getBoundingClientRect();
        return [box.left + box.width / 2, box.top + box.height / 2]"""
    return browser.execute_script(script, element)


def tap(browser, element):
    return touch(browser, Tap(*centre_of(browser, element), time.time() + next(_seconds_ahead)))


def tap_again(browser, first):
    return touch(browser, first._replace(at=first.at + 0.2))


def tap_begun_at(browser, element, moment):
    """Taps as a finger that was on its way at that `time.time()`."""
    return touch(browser, Tap(*centre_of(browser, element), moment))


def touch(browser, tap):
    """Returns once the page has had the tap."""
    # A disabled button gets no mouse events, so there the end of the touch is the last sign.
    browser.execute_script(
        """window.wasTapped = false;
        const isDisabled = document.elementFromPoint(...arguments)?.closest(":disabled");
        const noteTap = () => setTimeout(() => window.wasTapped = true);
        const kind = isDisabled ? "touchend" : "mouseup";
        addEventListener(kind, noteTap, {capture: true, once: true})""",
        tap.x,
        tap.y,
    )
    for kind, points, at in (
        ("touchStart", [{"x": tap.x, "y": tap.y}], tap.at - 0.03),
        ("touchEnd", [], tap.at),
    ):
        event = {"type": kind, "touchPoints": points, "timestamp": at}
        browser.execute_cdp_cmd("Input.dispatchTouchEvent", event)
    # A tap may move the next button, so the caller must not aim again before this one has landed.
    deadline = time.monotonic() + _LONGEST_DELIVERY_SECONDS
    while (
        browser.execute_script("return window.wasTapped === false") and time.monotonic() < deadline
    ):
        time.sleep(0.02)
    return tap
