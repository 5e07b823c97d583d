// A phone's turn in Ahorcado por equipos: it votes a letter, or the whole word.

import { answerControls, clue } from "../shared/answering.js";
import { button, element, fill, say, words } from "../shared/elements.js";
import { playedLetters, rules, tiles } from "./pieces.js";

// A half-typed word is kept here, so that it survives the end of a turn or a refusal.
let draft = { number: 0, text: "", isOpen: false };

export function votingScreen(game, me, given, vote) {
  const { question } = game;
  if (draft.number !== question.number) draft = { number: question.number, text: "", isOpen: false };
  if (me.answer) draft.isOpen = false;
  const voted = me.answer ? say(given.length > 1 ? "votedWord" : "voted", { letter: given }) : words.sending;
  const note = element("p.note", `🎈 ${question.attemptsLeft} · `, element("b", given ? voted : words.vote));
  const controls = element("div.voting");

  function showControls(isOpen) {
    draft.isOpen = isOpen;
    if (isOpen && !given) {
      fill(controls, wordForm(vote), button("button", words.back, () => showControls(false)));
      controls.querySelector("input").focus();
    } else {
      const solve = button("button.solve", words.iKnowIt, () => showControls(true));
      solve.disabled = Boolean(given);
      fill(controls, note, element("div.keys", letterKeys(question, given, vote), solve));
    }
  }

  showControls(draft.isOpen);
  return [element("div.word-board", tiles(game), playedLetters(game), clue(question), rules()), controls];
}

function letterKeys(question, given, vote) {
  return question.keys.map((letter) => {
    const key = button("button", letter, () => vote(letter));
    for (const outcome of ["right", "wrong"].filter((kind) => question[kind].includes(letter))) {
      key.className = `is-${outcome}`;
      key.setAttribute("aria-label", say(`${outcome}Letter`, { letter }));
    }
    key.disabled = Boolean(given || key.className);
    key.classList.toggle("is-chosen", letter === given);
    return key;
  });
}

function wordForm(vote) {
  const form = answerControls({ response: "text" }, vote);
  const field = form.querySelector("input");
  field.value = draft.text;
  field.addEventListener("input", () => (draft.text = field.value));
  return form;
}
