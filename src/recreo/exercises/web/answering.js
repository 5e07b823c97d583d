// Draws a question, and the controls for each kind of answer. An answer of several options has one to a line.

import { button, element, fill, withAttributes, words } from "./elements.js";
import { screenChanged } from "./taps.js";

const LONG_OPTION_LETTERS = 36;

const pictureSources = { photo: (digest) => `photos/${digest}`, emoji: () => "" };

// Sets the functions that give a picture's address: `photo(digest)` and `emoji(fileName, emoji)`. An emoji with no
// address is shown as text.
export function takePicturesFrom(sources) {
  Object.assign(pictureSources, sources);
}

// Marks an element as being in the theme's language, so that a screen reader pronounces it well.
export function inListLanguage(made) {
  return withAttributes(made, { lang: document.body.dataset.language || document.documentElement.lang });
}

function isPhoto(text) {
  return /^[0-9a-f]{32}$/.test(text);
}

// Returns what shows an option: an image if the text is a photo's digest, or else the text.
export function option(text) {
  return isPhoto(text) ? picture(text) : text;
}

// Returns the element that shows a photo's digest, a #RRGGBB colour or an emoji.
export function picture(text) {
  if (!text) return "";
  if (isPhoto(text)) {
    return withAttributes(element("img.photo"), { src: pictureSources.photo(text), alt: words.picture });
  }
  if (!text.startsWith("#")) return emojiPicture(text);
  const patch = element("span.picture.colour");
  patch.style.backgroundColor = text;
  return withAttributes(patch, { role: "img", "aria-label": words.picture });
}

// Shows an emoji as an image, since old systems lack many. If Recreo has no image of it, it stays text.
function emojiPicture(text) {
  const codes = [...text.replace(/\ufe0f/g, "")].map((sign) => sign.codePointAt(0).toString(16));
  const src = pictureSources.emoji(`${codes.join("-")}.png`, text);
  const asText = element("span.picture", text);
  if (!src) return asText;
  const image = withAttributes(element("img.picture"), { src, alt: text });
  image.addEventListener("error", () => image.replaceWith(asText));
  return image;
}

export function clue(question) {
  const heading = element("h1", question.clue || question.instruction);
  const instruction = question.clue && question.instruction && element("p.muted", question.instruction);
  return element("div.clue", picture(question.picture), element("div", heading, instruction));
}

// Returns the controls for answering a question from Python's `for_a_page`. They call `answer` with the pupil's text.
// They start out showing `given`, an earlier answer.
export function answerControls(question, answer, given = "") {
  const controls = { text: typing, number: typing, several, arrange }[question.response] || singleChoice;
  return controls(question, answer, given);
}

// Returns the answer that is typed or ticked in those controls, even if it has not been sent. While they hold none
// of their own, as with an order that is half made, it returns `given`.
export function answerIn(controls, given) {
  const field = controls.querySelector("input");
  if (field) return field.value;
  return "answer" in controls.dataset ? controls.dataset.answer : given;
}

function typing({ response, unit }, answer, given) {
  const name = response === "number" ? words.number : words.word;
  const field = withAttributes(element("input"), {
    placeholder: name, "aria-label": name, "aria-describedby": "screen", maxlength: 160,
    autocomplete: "off", autocapitalize: "none", autocorrect: "off", spellcheck: false, autofocus: "",
  });
  field.value = given;
  const line = element("div.line", field, unit && element("b", unit));
  // A phone's keypad for numbers lacks the minus sign or the bar, so they have keys here.
  const signs = response === "number" && element("div.keys", ["-", "/"].map((sign) => signKey(field, sign)));
  if (signs) field.setAttribute("inputmode", "decimal");
  const form = element("form", line, signs, element("button.primary", words.send));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (field.value.trim()) answer(field.value);
  });
  return form;
}

function signKey(field, sign) {
  return button("button", sign, () => {
    field.value = sign === "-" ? `-${field.value}`.replace("--", "") : field.value + sign;
    field.focus();
    screenChanged();
  });
}

function optionButtons(question, press) {
  return question.captions.map((caption, place) => button("button.option", option(caption), () => press(place)));
}

// Lays the options out so that they fit one screen: photos side by side, and sentences in smaller letters.
function optionGrid({ captions }, kind, buttons) {
  const grid = element(kind, buttons);
  grid.classList.toggle("has-photos", captions.every(isPhoto));
  grid.classList.toggle("is-long", captions.some((caption) => caption.length > LONG_OPTION_LETTERS));
  return inListLanguage(grid);
}

// Returns the place among the options of each line of an answer. Two options may have the same text.
function placesOf({ options }, given) {
  const places = [];
  for (const line of given.split("\n")) {
    const place = options.findIndex((text, at) => text === line && !places.includes(at));
    if (place >= 0) places.push(place);
  }
  return places;
}

function singleChoice(question, answer, given) {
  const buttons = optionButtons(question, (place) => answer(question.options[place]));
  placesOf(question, given).forEach((place) => buttons[place].setAttribute("aria-pressed", true));
  return optionGrid(question, "div.options", buttons);
}

// Returns controls with a toggle button for each option, and a button that sends the chosen ones in the order of
// tapping. `layOut` takes the toggle buttons, and returns the elements that hold them.
function choosing(question, answer, given, { most, isComplete, layOut, changed = () => {} }) {
  let chosen = placesOf(question, given);
  const text = () => chosen.map((place) => question.options[place]).join("\n");
  const send = button("button.primary", words.send, () => answer(text()));
  const buttons = optionButtons(question, (place) => {
    chosen = chosen.includes(place) ? chosen.filter((other) => other !== place) : [...chosen, place].slice(0, most);
    if (isComplete(chosen) || !chosen.length) controls.dataset.answer = text();
    else delete controls.dataset.answer;
    refresh();
  });
  const controls = element("div.answer", layOut(buttons), send);
  function refresh() {
    buttons.forEach((control, place) => control.setAttribute("aria-pressed", chosen.includes(place)));
    send.disabled = !isComplete(chosen);
    changed(chosen, buttons);
  }
  refresh();
  return controls;
}

function several(question, answer, given) {
  return choosing(question, answer, given, {
    most: Infinity,
    isComplete: (chosen) => chosen.length > 0,
    layOut: (buttons) => optionGrid(question, "div.options.several", buttons),
  });
}

function arrange(question, answer, given) {
  const { slots, captions } = question;
  const list = element("ol.slots");
  const showSlots = (chosen, buttons) => fill(list, slots.map((name, at) => {
    const kind = at < chosen.length ? "li.is-filled" : at === chosen.length ? "li.is-next" : "li";
    const slot = element(kind, element("span", name), element("b", option(captions[chosen[at]])));
    if (at < chosen.length) slot.addEventListener("click", () => buttons[chosen[at]].click()); // It takes it back.
    return slot;
  }));
  return choosing(question, answer, given, {
    most: slots.length,
    isComplete: (chosen) => chosen.length === slots.length,
    layOut: (buttons) => [list, inListLanguage(element("div.bank", buttons))],
    changed: showSlots,
  });
}
