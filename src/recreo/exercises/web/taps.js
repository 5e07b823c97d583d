// Drops a tap that was meant for what the page showed a moment ago. Loading it guards the whole page.
//
// It goes by the times that the browser gives to events, so a slow phone behaves like a fast one.

const DOUBLE_TAP_MILLISECONDS = 500;
const REACTION_MILLISECONDS = 500;
const SAME_PLACE_PIXELS = 30;

let tapSeries = null; // The latest quick taps on one spot. They count only on the control that the first reached.
let tapsHeldUntil = -Infinity;

// Makes the rest of a double tap be dropped, even if the new screen has a similar control under it.
export function screenChanged() {
  if (tapSeries) tapSeries.control = null;
}

// Drops every tap for half a second. Call it when the screen changes by itself, since a finger may already be on its
// way down.
export function holdTaps() {
  tapsHeldUntil = performance.now() + REACTION_MILLISECONDS;
}

// Says whether an input event happened while `holdTaps` was in force.
export function comesTooSoon(event) {
  return event.timeStamp < tapsHeldUntil;
}

function tappedControl({ target }) {
  const control = target.closest("button, a, input, select, textarea, summary, label") || target;
  return control.control || control; // A label passes its tap on to its field.
}

// Returns a control's text and whether it is ticked, so that a double tap cannot tick it and untick it.
function stateOf(control) {
  return `${control.getAttribute("aria-pressed")} ${control.textContent}`;
}

function continuesSeries(event) {
  return Boolean(tapSeries)
    && Math.abs(event.timeStamp - tapSeries.time) < DOUBLE_TAP_MILLISECONDS
    && Math.hypot(event.clientX - tapSeries.x, event.clientY - tapSeries.y) <= SAME_PLACE_PIXELS;
}

function missesItsControl(event) {
  const control = tappedControl(event);
  return continuesSeries(event) && (control !== tapSeries.control || stateOf(control) !== tapSeries.state);
}

function isStrayTap(event) {
  if (!event.detail) return false; // It came from a key or a screen reader, which aim at a control and not at a spot.
  const control = tappedControl(event);
  const tap = { time: event.timeStamp, x: event.clientX, y: event.clientY };
  tapSeries = Object.assign(continuesSeries(event) ? tapSeries : { control, state: stateOf(control) }, tap);
  return comesTooSoon(event) || missesItsControl(event);
}

function dropInput(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

// Before its click, a stray tap would select text, open a list, or take the focus and so close the keyboard.
window.addEventListener("mousedown", (event) => missesItsControl(event) && event.preventDefault(), true);
window.addEventListener("click", (event) => isStrayTap(event) && dropInput(event), true);
window.addEventListener("keydown", (event) => {
  const presses = event.key === "Enter" || (event.key === " " && !event.target.matches("input, textarea"));
  if (event.repeat && presses) dropInput(event);
}, true);
