// Practice and review: an exercise, the server's verdict, and the next one.

import { answerControls } from "../shared/answering.js";
import { button, element, withAttributes, words } from "../shared/elements.js";
import { play } from "../shared/sound.js";
import { holdTaps } from "../shared/taps.js";
import { actions, draw, face, go, keepHere, keptHere, showEnd, tile } from "./frame.js";
import { deliver, delivered, newId } from "./outbox.js";
import { answerShown, asked, learnMedia, playSoon, progressBar } from "./question.js";
import { ask, whileHere } from "./server.js";
import { me } from "./session.js";

const RIGHT_SOUNDS = 5;
const REACTION_MILLISECONDS = 500;

let marksCodeFor = {}; // The code that opens a new practice of a test's mistakes, until its first request is made.

export function startPractice(kind, source = "", marksCode = "") {
  const run = newId();
  marksCodeFor = { [run]: marksCode };
  return go(`practice/${run}/${kind}/${source}`);
}

export async function showThemes() {
  const themes = await ask("themes");
  const tiles = themes.map((theme) => tile(theme, () => startPractice("theme", theme.id)));
  draw({ title: words.exercises }, element("div.list", tiles));
}

// Shows the next exercise or, after a reload, the verdict that the pupil had not yet left with «Seguir».
export async function showPractice(run, kind, source) {
  const opening = { id: run, pupil: me().id, kind, source: source || null, marks_code: marksCodeFor[run] || "" };
  marksCodeFor = {};
  await delivered("practice");
  const next = await ask("practice", opening);
  const answered = keptHere();
  if (answered && answered.id === next.answerId) showVerdict(run, answered, next);
  else showExercise(run, next);
}

function showExercise(run, view) {
  const { question } = view;
  keepHere(null);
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

function givenIn({ view, text }) {
  return text && element("p.given", words.yourAnswer, " ", answerShown(view.question, text.split("\n")));
}

async function check(run, view, text) {
  const answered = { id: newId(), view, text };
  keepHere(answered);
  const outcome = deliver(`practice/${run}/answers`, { id: answered.id, turn: view.turn, text });
  const sentAt = performance.now();
  const waiting = element("p.note.waiting", words.kept);
  draw(view, progressBar(view.done, view.total), asked(view.question), givenIn(answered), waiting);
  let next;
  try {
    next = await whileHere(outcome);
  } catch {
    return waiting.remove(); // The outbox has told the cause.
  }
  if (performance.now() - sentAt > REACTION_MILLISECONDS) holdTaps();
  if (!next.verdict) return showExercise(run, next);
  showVerdict(run, answered, next);
  play(next.verdict.tone === "right" ? `right-${Math.min(next.streak, RIGHT_SOUNDS)}` : "wrong");
}

// Shows the exercise that was `answered` with its verdict, which came with the `next` exercise.
function showVerdict(run, answered, next) {
  const { view } = answered;
  const { question } = view;
  const { verdict } = next;
  learnMedia(view.media);
  const [headline, ...more] = verdict.text.split("\n");
  const avatar = face(me().avatar, verdict.tone === "right" ? "img.face.cheering" : "img.face");
  const card = element(
    `div.card.verdict.is-${verdict.tone}`,
    element("div.hello", avatar, withAttributes(element("h1", headline), { autofocus: "" })),
    verdict.solution.length > 0 && answerShown(question, verdict.solution),
    more.map((line) => element("p", line))
  );
  const onwards = button("button.primary", words.goOn, () => showExercise(run, next));
  const bar = progressBar(next.done, next.total, next.inARow);
  draw(view, bar, asked(question), givenIn(answered), card, actions(onwards));
  card.scrollIntoView({ block: "center" });
}
