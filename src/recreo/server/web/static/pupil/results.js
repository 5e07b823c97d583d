// A pupil's mark in a test, and each mistake with its right answer.

import { picture } from "../shared/answering.js";
import { button, element, withAttributes, words } from "../shared/elements.js";
import { play } from "../shared/sound.js";
import { actions, draw, face, showEnd, tell } from "./frame.js";
import { startPractice } from "./practice.js";
import { learnMedia } from "./question.js";
import { ask } from "./server.js";
import { me } from "./session.js";

const NEEDS_CODE = 428;

// Shows the result, first asking for the code on the pupil's card if the server wants it. The code is never stored.
export async function showResults(id) {
  try {
    await openWith(id, "");
  } catch (error) {
    if (error.status !== NEEDS_CODE) throw error;
    askForCode(id, error.message);
  }
}

function askForCode(id, question) {
  const field = withAttributes(element("input"), {
    id: "code", "aria-label": words.marksCode, autocomplete: "off", autocapitalize: "characters", autocorrect: "off",
    spellcheck: "false", maxlength: 40, required: "",
  });
  const form = element(
    "form.middle",
    face(me().avatar, "img.face.large"),
    element("h1", question),
    field,
    withAttributes(element("button.primary", words.seeMark), { type: "submit" }),
    element("p.muted", words.noCard)
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    openWith(id, field.value).catch(tell);
  });
  draw({ title: words.marksCode }, form);
  field.focus();
}

async function openWith(id, marksCode) {
  const view = await ask(`results/${id}`, { marks_code: marksCode });
  if (!view.mistakes.length) {
    if (view.isPerfect) play("fanfare");
    const praise = view.isPerfect && element("p", words.noMistakes);
    return showEnd(view.title, view.headline, praise, { celebrates: view.isPerfect });
  }
  learnMedia(view.media);
  const cards = view.mistakes.map((mistake) => element(
    "li.card.mistake",
    picture(mistake.picture),
    element("b", mistake.asked),
    element("p.bad", mistake.given),
    element("p.good", mistake.solution),
    mistake.explanation && element("p", mistake.explanation)
  ));
  const practise = button("button.primary", words.practiseMistakes, () => startPractice("mistakes", id, marksCode));
  const heading = element("div.hello", face(me().avatar), element("h1", view.headline));
  draw(view, heading, element("ul.list", cards), actions(practise));
}
