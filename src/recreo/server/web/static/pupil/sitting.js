// A test's screens: its instructions, its questions, the list of answers and the hand-in. They work offline.

import { answerControls, answerIn } from "../shared/answering.js";
import { button, element, say, words } from "../shared/elements.js";
import { play } from "../shared/sound.js";
import { holdTaps } from "../shared/taps.js";
import { actions, draw, go, goHome, showEnd, whenLeft } from "./frame.js";
import { deliver, delivered, newId } from "./outbox.js";
import { answerShown, asked, learnMedia, playSoon, progressBar } from "./question.js";
import { ask, whileHere } from "./server.js";
import { me } from "./session.js";

const KEEP_MILLISECONDS = 1000;

// Shows a test's instructions, or its questions once there is a `stay`, which is the id of this sitting. The address
// keeps the stay and the question's number, so that a reload does not count as leaving.
export async function showTest(id, stay, number) {
  await delivered(`tests/${id}`);
  const view = await (stay ? ask(`tests/${id}/stays`, { id: stay, pupil: me().id }) : ask(`tests/${id}`));
  if (view.isHandedIn) return showEnd(view.title, words.done, element("p", words.handedIn));
  if (!stay) return showInstructions(id, view);
  learnMedia(view.media);
  const sheet = Object.assign(view, { id, stay, owner: me() });
  const firstLeft = sheet.questions.findIndex((question) => question.given === null);
  showNumber(sheet, number ? Number(number) : firstLeft);
}

function showInstructions(id, view) {
  const begin = () => go(`test/${id}/${newId()}`, { replaces: true });
  draw(
    view,
    element("h1", view.count),
    view.instructions && element("p.note.lines", view.instructions),
    element("ul.card.rules", view.rules.map((rule) => element("li", rule))),
    actions(button("button.primary", view.isBegun ? words.resume : words.begin, begin))
  );
}

function send(sheet, move) {
  const fields = Object.assign({ stay: sheet.stay, try_number: sheet.tryNumber }, move);
  return deliver(`tests/${sheet.id}/moves`, fields);
}

function isOnShow(sheet) {
  return me() === sheet.owner && location.hash.startsWith(`#test/${sheet.id}/${sheet.stay}`) && !sheet.isOver;
}

function end(sheet, heading, text, options) {
  if (!isOnShow(sheet)) return;
  sheet.isOver = true;
  holdTaps();
  showEnd(sheet.title, heading, element("p", text), options);
}

// Leaves the test after the server has refused an answer. The outbox has already shown the cause.
function stop(sheet) {
  sheet.isOver = true;
  holdTaps();
  return goHome();
}

function save(sheet, question, kind, text) {
  const isKnown = text === (question.given || "") && !(question.isOnlyKept && kind === "answer");
  if (isKnown || me() !== sheet.owner) return;
  Object.assign(question, { given: text, isOnlyKept: kind === "keep" });
  send(sheet, { kind, place: question.place, text }).then(
    ({ ending }) => ending && end(sheet, ending, ""),
    () => isOnShow(sheet) && stop(sheet)
  );
}

// Shows the question with that number, or the list of all the answers if there is no such question.
function showNumber(sheet, number) {
  draw(sheet); // Leaving a question stores what was typed or ticked in it.
  history.replaceState(history.state, "", `#test/${sheet.id}/${sheet.stay}/${number}`);
  if (sheet.questions[number]) showQuestion(sheet, number);
  else showAll(sheet);
}

function showQuestion(sheet, number) {
  const question = sheet.questions[number];
  const total = sheet.questions.length;
  const to = (other) => () => showNumber(sheet, other);
  const controls = answerControls(question, (text) => {
    save(sheet, question, "answer", text);
    showNumber(sheet, number + 1);
  }, question.given || "");
  const previous = button("button", words.previous, to(number - 1));
  previous.disabled = number === 0;
  const answered = sheet.questions.filter((other) => other.given).length;
  const bar = progressBar(answered, total, say("question", { number: number + 1, total }));
  draw(
    sheet,
    element("div.top", bar, button("button", words.seeAll, to(total))),
    asked(question),
    controls,
    actions(previous, button("button", words.next, to(number + 1)))
  );
  keepUnsentAnswer(sheet, question, controls);
  playSoon(question);
}

// Makes what is typed or ticked count without «Enviar», however the pupil leaves the question.
function keepUnsentAnswer(sheet, question, controls) {
  let timer;
  const saveAs = (kind) => save(sheet, question, kind, answerIn(controls, question.given || ""));
  const keep = () => saveAs("keep");
  ["input", "click"].forEach((kind) => controls.addEventListener(kind, () => {
    clearTimeout(timer);
    if (controls.isConnected) timer = setTimeout(keep, KEEP_MILLISECONDS);
  }));
  window.addEventListener("pagehide", keep);
  document.addEventListener("visibilitychange", keep);
  whenLeft(() => {
    clearTimeout(timer);
    window.removeEventListener("pagehide", keep);
    document.removeEventListener("visibilitychange", keep);
    if (!sheet.isOver) saveAs("answer");
  });
}

function blanksIn(sheet) {
  const count = sheet.questions.filter((question) => !question.given).length;
  return count ? say("someBlank", { count }) : words.allAnswered;
}

function showAll(sheet) {
  const rows = sheet.questions.map((question, number) => {
    const text = element("span", element("small", question.clue || question.instruction), element(
      "b", question.given ? answerShown(question, question.given.split("\n")) : words.unanswered
    ));
    const kind = question.given ? "button.row" : "button.row.is-due";
    return button(kind, [element("b", `${number + 1}`), text], () => showNumber(sheet, number));
  });
  draw(
    sheet,
    element("h1", blanksIn(sheet)),
    element("p.muted", words.tapToChange),
    element("div.list", rows),
    actions(button("button.primary", words.handInSoon, () => confirmHandIn(sheet)))
  );
}

function confirmHandIn(sheet) {
  const back = () => showAll(sheet);
  draw(
    { title: sheet.title, back },
    element("div.middle", element("h1", words.confirmHandIn), element("p", blanksIn(sheet))),
    actions(button("button", words.notYet, back), button("button.primary", words.handIn, () => handIn(sheet)))
  );
}

// Sends the hand-in, and tells the pupil that it is done only once the server has it.
async function handIn(sheet) {
  const outcome = send(sheet, { kind: "hand_in" });
  draw(sheet, element("p.note.waiting", words.handingIn));
  try {
    const { ending } = await whileHere(outcome);
    if (ending) return end(sheet, ending, "");
  } catch {
    return stop(sheet);
  }
  play("fanfare");
  end(sheet, words.done, words.handedIn, { celebrates: true });
}
