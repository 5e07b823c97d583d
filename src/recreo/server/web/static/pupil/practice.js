// Practice and review: an exercise, the server's verdict, and the next one.

import { answerControls } from "../shared/answering.js";
import { button, element, withAttributes, words } from "../shared/elements.js";
import { play } from "../shared/sound.js";
import { holdTaps } from "../shared/taps.js";
import { actions, draw, face, go, showEnd, tile } from "./frame.js";
import { deliver, delivered, newId } from "./outbox.js";
import { answerShown, asked, learnMedia, playSoon, progressBar } from "./question.js";
import { ask, whileHere } from "./server.js";
import { me } from "./session.js";

const RIGHT_SOUNDS = 5;
const REACTION_MILLISECONDS = 500;

export function startPractice(kind, source = "") {
  return go(`practice/${newId()}/${kind}/${source}`);
}

export async function showThemes() {
  const themes = await ask("themes");
  const tiles = themes.map((theme) => tile(theme, () => startPractice("theme", theme.id)));
  draw({ title: words.exercises }, element("div.list", tiles));
}

export async function showPractice(run, kind, source) {
  await delivered("practice");
  showExercise(run, await ask("practice", { id: run, pupil: me().id, kind, source: source || null }));
}

function showExercise(run, view) {
  const { question } = view;
  if (!question) {
    play("fanfare");
    return showEnd(view.title, words.done, element("p.lines", view.summary), { celebrates: true });
  }
  const answer = (text) => check(run, view, text);
  learnMedia(view.media);
  // «No la sé» is far from «Seguir», so that no slip of the thumb gives an exercise up.
  const top = element("div.top", progressBar(view.done, view.total), button("button", words.pass, () => answer("")));
  draw(view, top, asked(question), answerControls(question, answer));
  playSoon(question);
}

async function check(run, view, text) {
  const { question } = view;
  const given = () => text && element("p.given", words.yourAnswer, " ", answerShown(question, text.split("\n")));
  const outcome = deliver(`practice/${run}/answers`, { turn: view.turn, text });
  const sentAt = performance.now();
  draw(view, progressBar(view.done, view.total), asked(question), given(), element("p.note.waiting", words.kept));
  let next;
  try {
    next = await whileHere(outcome);
  } catch {
    return document.querySelector(".waiting").remove(); // The outbox has told the cause.
  }
  if (performance.now() - sentAt > REACTION_MILLISECONDS) holdTaps();
  const { verdict } = next;
  if (!verdict) return showExercise(run, next);
  const [headline, ...more] = verdict.text.split("\n");
  const avatar = face(me().avatar, verdict.tone === "right" ? "img.face.cheering" : "img.face");
  const card = element(
    `div.card.verdict.is-${verdict.tone}`,
    element("div.hello", avatar, withAttributes(element("h1", headline), { autofocus: "" })),
    verdict.solution.length > 0 && answerShown(question, verdict.solution),
    more.map((line) => element("p", line))
  );
  const onwards = button("button.primary", words.goOn, () => showExercise(run, next));
  draw(view, progressBar(next.done, next.total, next.inARow), asked(question), given(), card, actions(onwards));
  card.scrollIntoView({ block: "center" });
  play(verdict.tone === "right" ? `right-${Math.min(next.streak, RIGHT_SOUNDS)}` : "wrong");
}
