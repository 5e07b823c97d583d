// The confetti that falls over a page when a pupil finishes or wins.

import { element, withAttributes, withVariables } from "./elements.js";

const CONFETTI_PIECES = 28;

// Returns an element whose pieces fall once. It takes no room and no taps.
export function confetti() {
  const pieces = Array.from({ length: CONFETTI_PIECES }, (_piece, place) => withVariables(element("i"), {
    across: `${(100 * place) / CONFETTI_PIECES}%`,
    delay: `${Math.random() * 0.8}s`,
    spin: `${Math.random() * 4 - 2}turn`,
  }));
  return withAttributes(element("div.confetti", pieces), { "aria-hidden": true });
}
