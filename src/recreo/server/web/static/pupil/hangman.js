// Ahorcado: choosing a round, its words, and the figures of a round and of a game.

import { button, element, withAttributes, words } from "../shared/elements.js";
import { play } from "../shared/sound.js";
import { holdTaps } from "../shared/taps.js";
import { actions, draw, face, goHome, telling, whenLeft } from "./frame.js";
import { wordBoard, wordEnd } from "./hangman_word.js";
import { deliver, delivered } from "./outbox.js";
import { learnMedia } from "./question.js";
import { ask, whileHere } from "./server.js";
import { me } from "./session.js";

const FRAME = { title: words.hangman };
let board = null; // The word on screen. Its keys stay in place while responses arrive.

export async function showHangman() {
  await delivered("hangman");
  await showView(await ask("hangman"));
}

// Returns a function that sends a move for this step, and draws the response. The outbox shows any refusal.
function mover({ step }) {
  return (kind, fields) =>
    whileHere(deliver("hangman/moves", Object.assign({ step, kind }, fields))).then(telling(showView), () => {});
}

function showView(view) {
  const move = mover(view);
  if (view.sound) play(view.sound);
  if (view.waiting) {
    return draw(FRAME, element("h1", view.waiting), actions(button("button", words.endRound, () => move("end_round"))));
  }
  if (view.game) return showGameEnd(view.game);
  if (view.round) return showRoundEnd(view, move);
  if (!view.word) return showOptions(move, goHome);
  const frame = { title: words.hangman, language: view.word.language };
  learnMedia(view.media);
  if (view.word.end && board) holdTaps(); // A finger may be on its way to another letter.
  if (view.word.end) return draw(frame, wordEnd(view.word, move));
  if (!board || board.step !== view.step) {
    const made = Object.assign(wordBoard(view.word, move), { step: view.step });
    draw(frame, made.parts);
    board = made;
    document.addEventListener("keydown", made.takeKey);
    whenLeft(() => {
      document.removeEventListener("keydown", made.takeKey);
      board = null;
    });
  }
  board.update(view.word, view.remark);
}

async function showOptions(move, back) {
  const { choices, last } = await ask("hangman/options");
  const names = { theme: words.theme, words: words.wordsInARound, difficulty: words.difficulty };
  const fields = Object.keys(names).map((name) => {
    const options = choices[name].map(([value, text]) => withAttributes(element("option", text), { value }));
    return Object.assign(element("select", options), { name, value: last[name] });
  });
  const [theme, count, difficulty] = fields;
  const start = () => move("start", {
    theme: theme.value, words: Number(count.value), difficulty: Number(difficulty.value),
  });
  draw(
    { title: words.hangman, back },
    element("h1", words.aboutHangman),
    fields.map((field) => element("label.choice", element("b", names[field.name]), field)),
    actions(button("button.primary", words.play, start))
  );
}

function figures(heading, { figures: pairs, bars }) {
  const lines = pairs.map(([name, value]) => element("p", `${name}: `, element("b", value)));
  const drawn = bars.map(({ name, percent, caption }) => element(
    "div.bar",
    element("span", name),
    withAttributes(element("progress"), { value: percent, max: 100, "aria-label": name }),
    element("b", caption)
  ));
  return element("section.card.figures", element("h2", heading), lines, drawn);
}

function showRoundEnd(view, move) {
  const played = view.round.words.map(([text, hasWon]) =>
    element(hasWon ? "li.is-right" : "li.is-wrong", `${hasWon ? "✓" : "✗"} ${text}`)
  );
  const another = telling(() => showOptions(move, () => showRoundEnd(view, move)));
  draw(
    FRAME,
    element("div.hello", face(me().avatar, "img.face.cheering"), element("h1", view.round.cheer)),
    figures(words.roundFigures, view.round),
    element("ul.chips", played),
    actions(button("button", words.endGame, () => move("end")), button("button.primary", words.anotherRound, another))
  );
}

function showGameEnd(game) {
  draw(
    FRAME,
    element("div.hello", face(me().avatar), element("h1", words.done)),
    figures(words.gameFigures, game),
    actions(button("button.primary", words.ready, goHome))
  );
}
