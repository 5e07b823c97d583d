// Shows one question with its picture, its sound and its controls, in a test or in a practice.
import { answerControls, answerIn, clue, option, takePicturesFrom } from "../../../exercises/web/answering.js";
import { button, element, withAttributes, words } from "../../../exercises/web/elements.js";
import { assignment, keep, progress, shuffled } from "./progress.js";

const sources = new Map(Array.from(document.querySelectorAll("[data-name]"), (node) => [node.dataset.name, node.src]));
takePicturesFrom({ photo: (digest) => sources.get(digest), emoji: (_file, emoji) => sources.get(emoji) });

function withOptionsShuffled(question) {
  if (question.keepsOrder) return question;
  const places = shuffled(question.options.map((_option, place) => place));
  const isSolved = question.key && question.response === "arrange"
    && question.key.answers.every((answer, at) => question.options[places[at]] === answer);
  if (isSolved) places.reverse();
  const inOrder = (items) => places.map((place) => items[place]);
  return Object.assign({}, question, { options: inOrder(question.options), captions: inOrder(question.captions) });
}

function listening(recording) {
  const sound = withAttributes(element("audio"), { src: sources.get(recording) });
  return element("div.buttons", sound, button("button", `▶ ${words.listen}`, () => {
    sound.currentTime = 0;
    sound.play().catch(() => { sound.controls = true; });
  }));
}

// Returns the elements that ask a question, with its controls last. They call `answer` with the pupil's text, and
// start out showing the stored draft, which they keep up to date.
export function asked(question, answer) {
  const controls = answerControls(withOptionsShuffled(question), (text) => answer(text.trim()), progress.draft);
  ["input", "click"].forEach((kind) => controls.addEventListener(kind, () => {
    if (controls.isConnected) keep({ draft: answerIn(controls, progress.draft) });
  }));
  return [clue(question), question.recording && listening(question.recording), controls];
}

export function progressBar(caption, value, max) {
  const bar = withAttributes(element("progress"), { max, value, "aria-hidden": true });
  return element("p.muted.progress", caption, bar);
}

// Returns Recreo's toucan beside a heading.
export function withToucan(heading) {
  return element("div.hello", withAttributes(element("img"), { src: assignment.toucan, alt: "" }), heading);
}

// Returns the elements that show an answer which the pupil has given, with its photos.
export function inWords(question, given) {
  if (!question.options.length) return given;
  return given.split("\n").map((picked, place) => element(
    "span.picked",
    question.response === "arrange" && `${question.slots[place]} ${question.cues.length ? "→ " : ""}`,
    option(question.captions[question.options.indexOf(picked)])
  ));
}
