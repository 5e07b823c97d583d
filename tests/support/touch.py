"""Taps a page in Chromium with real touch events.

The pages judge a tap by the time that it carries. So these carry their own, and no test waits:
`tap` is a deliberate one, and `tap_again` is the second half of a double tap, however late it runs.
"""

import time
from itertools import count
from typing import NamedTuple

from tests.support.browser import until

# A tap is dated well ahead, so that a busy machine cannot deliver it after its own time. The page
# would drop that tap, as one that was already on its way when the screen changed.
_seconds_ahead = count(60)
_LONGEST_DELIVERY_SECONDS = 20

# It scrolls as little as it can, unless that leaves the element under a bar that sticks to an edge.
_CENTRE_OF = """const centreOf = (element) => {
    const shown = (block) => {
        element.scrollIntoView({block});
        const box = element.getBoundingClientRect();
        return [box.left + box.width / 2, box.top + box.height / 2];
    };
    const spot = shown("nearest");
    return element.contains(document.elementFromPoint(...spot)) ? spot : shown("center");
};"""
# A disabled button gets no mouse events, so there the end of the touch is the last sign.
_EXPECT_TAP = """const expectTap = (spot) => {
    window.wasTapped = false;
    const kind = document.elementFromPoint(...spot)?.closest(":disabled") ? "touchend" : "mouseup";
    const noteTap = () => setTimeout(() => window.wasTapped = true);
    addEventListener(kind, noteTap, {capture: true, once: true});
    return spot;
};"""


class Tap(NamedTuple):
    x: float
    y: float
    at: float


def centre_of(browser, element):
    return browser.execute_script(f"{_CENTRE_OF} return centreOf(arguments[0])", element)


def tap(browser, element):
    return tap_found(browser, "arguments[0]", element)


def tap_found(browser, expression, *args):
    """Waits until the JavaScript expression gives an element, and taps that element."""
    script = f"""{_CENTRE_OF} {_EXPECT_TAP} const found = {expression};
        return found && expectTap(centreOf(found))"""
    return _dispatch(browser, Tap(*until(browser, script, *args), _ahead()))


def tap_again(browser, first):
    return touch(browser, first._replace(at=first.at + 0.2))


def tap_at(browser, spot):
    """Taps that spot of the window, without scrolling."""
    return touch(browser, Tap(*spot, _ahead()))


def tap_begun_at(browser, element, moment):
    """Taps as a finger that was on its way at that `time.time()`."""
    return touch(browser, Tap(*centre_of(browser, element), moment))


def touch(browser, tap):
    browser.execute_script(f"{_EXPECT_TAP} expectTap([...arguments])", tap.x, tap.y)
    return _dispatch(browser, tap)


def press_space(browser):
    for kind in ("keyDown", "keyUp"):
        event = {"type": kind, "key": " ", "windowsVirtualKeyCode": 32, "timestamp": _ahead()}
        browser.execute_cdp_cmd("Input.dispatchKeyEvent", event)


def _ahead():
    return time.time() + next(_seconds_ahead)


def _dispatch(browser, tap):
    """Sends a tap that the page has been told to expect, and returns once the page has had it."""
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
        time.sleep(0.04)
    return tap
