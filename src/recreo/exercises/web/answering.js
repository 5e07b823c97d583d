// Draws a question, and the controls for each kind of answer. An answer of several options has one to a line.

import { button, element, fill, withAttributes, words } from "./elements.js";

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
export function answerControls(question, answer) {
  const controls = { text: typing, number: typing, several, arrange }[question.response] || singleChoice;
  return controls(question, answer);
}

function typing({ response, unit }, answer) {
  const name = response === "number" ? words.number : words.word;
  const field = withAttributes(element("input"), {
    placeholder: name, "aria-label": name, "aria-describedby": "screen", maxlength: 160,
    autocomplete: "off", autocapitalize: "none", autocorrect: "off", spellcheck: false, autofocus: "",
  });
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
  });
}

function optionButtons(question, press) {
  return question.captions.map((caption, place) => button("button.option", option(caption), () => press(place)));
}

function singleChoice(question, answer) {
  return inListLanguage(element("div.options", optionButtons(question, (place) => answer(question.options[place]))));
}

// Returns toggle buttons for up to `most` options, and a button that sends them in the order of tapping.
function choosing(question, answer, most, isComplete, changed = () => {}) {
  let chosen = [];
  const given = () => chosen.map((place) => question.options[place]).join("\n");
  const send = button("button.primary", words.send, () => answer(given()));
  const buttons = optionButtons(question, (place) => {
    chosen = chosen.includes(place) ? chosen.filter((other) => other !== place) : [...chosen, place].slice(0, most);
    refresh();
  });
  function refresh() {
    buttons.forEach((control, place) => control.setAttribute("aria-pressed", chosen.includes(place)));
    send.disabled = !isComplete(chosen);
    changed(chosen);
  }
  refresh();
  return { buttons, send };
}

function several(question, answer) {
  const { buttons, send } = choosing(question, answer, Infinity, (chosen) => chosen.length > 0);
  return element("div.answer", inListLanguage(element("div.options.several", buttons)), send);
}

function arrange(question, answer) {
  const { slots, captions } = question;
  const list = element("ol.slots");
  const show = (chosen) =>
    fill(list, slots.map((name, place) => element(
      place === chosen.length ? "li.is-next" : "li",
      element("span", name),
      element("b", option(captions[chosen[place]]))
    )));
  const isComplete = (chosen) => chosen.length === slots.length;
  const { buttons, send } = choosing(question, answer, slots.length, isComplete, show);
  return element("div.answer", list, inListLanguage(element("div.bank", buttons)), send);
}
