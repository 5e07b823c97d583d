// Shows one question with its picture, its sound and its controls, in a test or in a practice.
import { answerControls, clue, option, takePicturesFrom } from "../../../exercises/web/answering.js";
import { button, element, withAttributes, words } from "../../../exercises/web/elements.js";
import { keep, progress, shuffled } from "./progress.js";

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

// Returns the elements that ask a question, with its controls last. They call `answer` with the pupil's text.
export function asked(question, answer) {
  const controls = answerControls(withOptionsShuffled(question), (given) => answer(given.trim()));
  const field = controls.querySelector("input");
  if (field) {
    field.value = progress.draft;
    ["input", "click"].forEach((kind) => controls.addEventListener(kind, () => {
      if (field.isConnected) keep({ draft: field.value });
    }));
  }
  return [clue(question), question.recording && listening(question.recording), controls];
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
