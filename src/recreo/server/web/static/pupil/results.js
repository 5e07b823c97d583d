// A pupil's mark in a test, and each mistake with its right answer.

import { picture } from "../shared/answering.js";
import { button, element, words } from "../shared/elements.js";
import { play } from "../shared/sound.js";
import { actions, draw, face, showEnd } from "./frame.js";
import { startPractice } from "./practice.js";
import { learnMedia } from "./question.js";
import { ask } from "./server.js";
import { me } from "./session.js";

export async function showResults(id) {
  const view = await ask(`results/${id}`);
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
  const practise = button("button.primary", words.practiseMistakes, () => startPractice("mistakes", id));
  const heading = element("div.hello", face(me().avatar), element("h1", view.headline));
  draw(view, heading, element("ul.list", cards), actions(practise));
}
