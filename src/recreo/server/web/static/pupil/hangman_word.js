// One word of Ahorcado: the pupil's avatar under a balloon for each attempt, the tiles and the keys.

import { answerControls, inListLanguage, picture } from "../shared/answering.js";
import { confetti } from "../shared/confetti.js";
import { button, element, fill, say, withAttributes, withVariables, words } from "../shared/elements.js";
import { screenChanged } from "../shared/taps.js";
import { actions, face } from "./frame.js";
import { me } from "./session.js";

function balloonRide({ attempts }) {
  const balloons = Array.from({ length: attempts }, () => element("i"));
  const rider = element("div.rider", element("div.balloons", balloons), face(me().avatar));
  const counters = element("ul.counters");
  function update({ left, counters: lines }) {
    balloons.forEach((balloon, place) => balloon.classList.toggle("is-popped", place >= left));
    withVariables(rider, { sunk: 1 - left / attempts });
    fill(counters, lines.map((line) => element("li", line)));
  }
  return { scene: element("div.scene", withAttributes(rider, { "aria-hidden": true }), counters), update };
}

function tiles({ pattern }) {
  const groups = [[]];
  for (const sign of pattern) {
    if (sign === " ") groups.push([]);
    else groups[groups.length - 1].push(element("span.tile", sign));
  }
  const made = element("div.letters", groups.map((group) => element("span", group)));
  const spelt = pattern.map((sign) => sign || words.blank).join(", ");
  withAttributes(made, { role: "img", "aria-label": say("pattern", { pattern: spelt }) });
  return withVariables(made, { longest: Math.min(16, Math.max(9, ...groups.map((group) => group.length))) });
}

// Builds the screen of one word. Returns its elements, a function that updates them, and a keydown handler.
export function wordBoard(word, move) {
  const ride = balloonRide(word);
  const [spelt, clue] = [element("div"), inListLanguage(element("p.note"))];
  const remark = withAttributes(element("p.remark"), { role: "status" });
  const keys = word.keys.map((letter, place) => button("button", letter, () => {
    if (keys[place].className) return;
    keys[place].className = "is-chosen";
    move("guess", { text: letter });
  }));
  const keyboard = inListLanguage(element("div.keys", keys));
  const whole = answerControls({ response: "text" }, (text) => move("risk", { text }));
  const risking = Object.assign(element("div", element("p.muted", words.aboutRisk), whole), { hidden: true });
  whole.querySelector("input").removeAttribute("autofocus");
  const risk = withAttributes(button("button", words.risk, () => {
    screenChanged();
    risking.hidden = keyboard.hidden;
    keyboard.hidden = !risking.hidden;
    risk.setAttribute("aria-expanded", keyboard.hidden);
    if (keyboard.hidden) whole.querySelector("input").focus();
  }), { "aria-expanded": false });
  const help = ["hint", "advice"].map((kind) => button("button", words[kind], () => move(kind)));
  const quit = button("button", words.endRound, () => move("end_round"));

  function update(now, said) {
    ride.update(now);
    fill(spelt, tiles(now));
    fill(clue, now.clue);
    clue.hidden = !now.clue;
    fill(remark, said);
    now.keys.forEach((letter, place) => {
      const isRight = now.right.includes(letter);
      if (!isRight && !now.wrong.includes(letter)) return;
      keys[place].className = isRight ? "is-right" : "is-wrong";
      keys[place].setAttribute("aria-disabled", true);
    });
  }

  function takeKey(event) {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey || event.repeat;
    const isLetter = event.key.length === 1 && event.key.toLowerCase() !== event.key.toUpperCase();
    if (isLetter && !isShortcut && !keyboard.hidden) move("guess", { text: event.key });
  }

  const top = element("div.top.word-top", element("h1", word.progress), quit);
  const controls = element("div.controls", keyboard, risking, actions(...help, risk));
  return { parts: [top, ride.scene, spelt, clue, remark, controls], update, takeKey };
}

export function wordEnd(word, move) {
  const { end } = word;
  const card = element(
    end.hasWon ? "div.card.verdict.centred.is-right" : "div.card.verdict.centred.is-wrong",
    element("h1", end.verdict),
    picture(end.picture),
    end.remarks.map((text) => element("p", text))
  );
  const quit = end.hasNext && button("button", words.endRound, () => move("end_round"));
  const onwards = button("button.primary", words.goOn, () => move("next"));
  return [element("p.muted", word.progress), tiles(word), end.hasWon && confetti(), card, actions(quit, onwards)];
}
