// Helpers that build a page's elements. Text only ever goes in as text, so a name cannot become markup.

import { screenChanged } from "./taps.js";

export const words = JSON.parse(document.body.dataset.words);

export function byId(id) {
  return document.getElementById(id);
}

// Returns the translated text with that key, with its {placeholders} filled in.
export function say(key, values = {}) {
  return words[key].replace(/\{(\w+)\}/g, (_braces, name) => values[name]);
}

// Creates an element from a tag and its classes, as in "p.muted". Children that are false or empty are left out.
export function element(kind, ...children) {
  const [tag, ...classes] = kind.split(".");
  const made = document.createElement(tag);
  made.classList.add(...classes);
  made.append(...children.flat().filter(Boolean));
  return made;
}

export function withAttributes(made, attributes) {
  Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, value));
  return made;
}

// Sets CSS custom properties on an element, and returns it.
export function withVariables(made, variables) {
  Object.entries(variables).forEach(([name, value]) => made.style.setProperty(`--${name}`, value));
  return made;
}

export function button(kind, text, action) {
  const made = withAttributes(element(kind, text), { type: "button" });
  made.addEventListener("click", action);
  return made;
}

export function fill(parent, ...children) {
  parent.textContent = "";
  parent.append(...children.flat().filter(Boolean));
}

// Puts a text in the element with that id, and hides the element if the text is empty.
export function show(id, text) {
  const shown = byId(id);
  if (shown.textContent !== (text || "")) shown.textContent = text || "";
  shown.hidden = !text;
}

let screenKey;

// Fills #screen with what `build` returns, clears #problem, and returns true. If `key` is the same as last time it does
// nothing and returns false, so that nothing half typed is lost.
export function showScreen(key, build, { keepsScroll = false } = {}) {
  const text = JSON.stringify(key);
  if (text === screenKey) return false;
  screenKey = text;
  screenChanged();
  show("problem", "");
  const screen = byId("screen");
  const top = keepsScroll ? window.scrollY : 0;
  fill(screen, build());
  // A screen reader reads what takes the focus.
  const first = screen.querySelector("[autofocus]") || screen.querySelector("h1") || screen;
  if (!first.matches("input")) first.tabIndex = -1;
  first.focus({ preventScroll: true });
  window.scrollTo(0, top);
  return true;
}
