// A practice's screens: each question and its verdict. One that is missed comes back after others.
import { option } from "../../../exercises/web/answering.js";
import { button, element, say, withAttributes, words } from "../../../exercises/web/elements.js";
import { RIGHT, verdictOn } from "./judge.js";
import { asked } from "./question.js";
import { progress, work } from "./work.js";

const AFTER_A_MISS = 2;
const HEADLINES = [null, "right", "accent", "spelling", "wrong"];

function howFar() {
  const [total, count] = [work.questions.length, work.questions.length - progress.order.length];
  const bar = withAttributes(element("progress"), { max: total, value: count, "aria-hidden": true });
  return element("p.muted", say("known", { count, total }), bar);
}

export function practiceQuestion(go) {
  const [place, ...order] = progress.order;
  function answer(given) {
    const verdict = verdictOn(work.questions[place].key, given, work.language);
    if (verdict === RIGHT) {
      progress.given[place] = given;
    } else {
      progress.misses[place] += 1;
      order.splice(AFTER_A_MISS, 0, place);
    }
    go("verdict", { order, at: place, verdict, draft: "" });
  }
  return [
    howFar(),
    ...asked(work.questions[place], answer),
    element(
      "div.buttons",
      button("button", words.pass, () => answer("")),
      progress.given.some(Boolean) && button("button", words.sendSoFar, () => go("who"))
    ),
  ];
}

export function verdict(go) {
  const question = work.questions[progress.at];
  const isRight = progress.verdict === RIGHT;
  const photos = question.key.answers.map(option).filter((each) => typeof each !== "string");
  const headline = say(HEADLINES[progress.verdict], { answer: photos.length ? "" : question.solution });
  const shown = isRight || !photos.length ? [] : question.key.answers.map((each) => element("p", option(each)));
  return [
    howFar(),
    element("p", question.clue),
    element(isRight ? "div.card.is-right" : "div.card.is-wrong", element("h1", headline), shown),
    element("p", question.explanation),
    button("button.primary", words.next, () => go(progress.order.length ? "question" : "who")),
  ];
}
