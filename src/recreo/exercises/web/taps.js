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

function isStrayTap(event) {
  if (!event.detail) return false; // It came from a key or a screen reader, which aim at a control and not at a spot.
  const control = tappedControl(event);
  const tap = { time: event.timeStamp, x: event.clientX, y: event.clientY };
  const goesOn = tapSeries
    && Math.abs(tap.time - tapSeries.time) < DOUBLE_TAP_MILLISECONDS
    && Math.hypot(tap.x - tapSeries.x, tap.y - tapSeries.y) <= SAME_PLACE_PIXELS;
  tapSeries = Object.assign(goesOn ? tapSeries : { control, text: control.textContent }, tap);
  return comesTooSoon(event) || control !== tapSeries.control || control.textContent !== tapSeries.text;
}

function dropInput(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

window.addEventListener("click", (event) => isStrayTap(event) && dropInput(event), true);
window.addEventListener("keydown", (event) => {
  const presses = event.key === "Enter" || (event.key === " " && !event.target.matches("input, textarea"));
  if (event.repeat && presses) dropInput(event);
}, true);
