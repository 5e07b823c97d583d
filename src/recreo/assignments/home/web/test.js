// A test's screens: its questions, which can be skipped and changed, and the list of answers to review.
import { picture } from "../../../exercises/web/answering.js";
import { button, element, say, words } from "../../../exercises/web/elements.js";
import { asked, inWords } from "./question.js";
import { assignment, progress } from "./progress.js";

function goToQuestion(go, at) {
  if (at >= progress.order.length) return go("review");
  const place = progress.order[at];
  return go("question", { at, draft: assignment.questions[place].options.length ? "" : progress.given[place] });
}

export function testQuestion(go) {
  const { at, order, given } = progress;
  const [place, question] = [order[at], assignment.questions[order[at]]];
  const after = order.findIndex((other, turn) => turn > at && !given[other]);
  let next = after < 0 ? order.length : after;
  const parts = asked(question, (answer) => {
    given[place] = answer;
    goToQuestion(go, next);
  });
  // Typed text and ticked options count, by whichever button the pupil leaves.
  const leaveFor = (destination) => () => {
    const unsent = question.options.length && parts[parts.length - 1].querySelector("button.primary:enabled");
    next = destination;
    if (unsent) return unsent.click();
    if (!question.options.length) given[place] = progress.draft.trim();
    return goToQuestion(go, next);
  };
  return [
    element("p.muted", say("place", { number: at + 1, total: order.length })),
    ...parts,
    question.options.length && given[place] && element("p.card", `${words.yours} `, inWords(question, given[place])),
    element(
      "div.buttons",
      at > 0 && button("button", words.previous, leaveFor(at - 1)),
      button("button", given[place] ? words.next : words.skip, leaveFor(at + 1)),
      button("button", words.review, leaveFor(order.length))
    ),
  ];
}

export function review(go) {
  const blanks = progress.given.filter((given) => !given).length;
  const rows = progress.order.map((place, at) => {
    const [question, given] = [assignment.questions[place], progress.given[place]];
    const wording = question.clue || question.instruction;
    const title = element("span.muted", `${at + 1}. `, picture(question.picture), wording);
    const answer = element("span", given ? inWords(question, given) : words.unanswered);
    return element("li", button(given ? "button" : "button.is-wrong", [title, answer], () => goToQuestion(go, at)));
  });
  return [
    element("h1", words.reviewTitle),
    element("ol.review", rows),
    blanks && element("p.problem", say("blanks", { count: blanks })),
    button("button.primary", words.handIn, () => go("who")),
  ];
}
