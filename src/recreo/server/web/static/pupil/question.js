// Shows a question with its photos and its recording.

import { clue, option, takePicturesFrom } from "../shared/answering.js";
import { button, element, show, withAttributes, words } from "../shared/elements.js";
import { whenLeft } from "./frame.js";

const addresses = {};
// One player is reused, since an iPhone lets only a player that was once tapped start by itself.
const player = new Audio();
takePicturesFrom({ photo: (digest) => addresses[digest] });

// Remembers the addresses of photos and recordings, by digest, which the server sent with some questions.
export function learnMedia(media) {
  Object.assign(addresses, media);
}

function listen(digest) {
  player.src = addresses[digest];
  return player.play();
}

export function asked(question) {
  const again = () => listen(question.recording).catch((error) => {
    if (error.name !== "AbortError") show("problem", words.noSound);
  });
  return element("div.asked", clue(question), question.recording && button("button.listen", words.listen, again));
}

// Plays a question's recording, if it has one, until the screen changes. Call it after drawing the question.
export function playSoon({ recording }) {
  if (!recording) return;
  listen(recording).catch(() => {}); // A browser plays nothing until the page has been touched.
  whenLeft(() => player.pause());
}

export function progressBar(done, total, caption) {
  const bar = withAttributes(element("progress"), { value: done, max: total, "aria-label": words.progress });
  return element("div.progress", bar, caption && element("b", caption));
}

// Returns an element that shows an answer. `lines` has the typed text, or each option that was picked.
export function answerShown(question, lines) {
  const items = lines.map((line, place) => element(
    "span.picked",
    question.response === "arrange" && `${question.slots[place]} ${question.cues.length ? "→ " : ""}`,
    question.options.includes(line) ? option(question.captions[question.options.indexOf(line)]) : line
  ));
  return element("span.picks", items);
}
