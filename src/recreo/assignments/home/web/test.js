// A test's screens: its questions, which can be skipped and changed, and the list of answers to review.
import { picture } from "../../../exercises/web/answering.js";
import { button, element, say, words } from "../../../exercises/web/elements.js";
import { asked, inWords, progressBar } from "./question.js";
import { assignment, progress } from "./progress.js";

function goToQuestion(go, at) {
  if (at >= progress.order.length) return go("review");
  return go("question", { at, draft: progress.given[progress.order[at]] });
}

export function testQuestion(go) {
  const { at, order, given } = progress;
  const [place, question] = [order[at], assignment.questions[order[at]]];
  const after = order.findIndex((other, turn) => turn > at && !given[other]);
  const next = after < 0 ? order.length : after;
  const parts = asked(question, (answer) => {
    given[place] = answer;
    goToQuestion(go, next);
  });
  // Typed text and ticked options count, by whichever button the pupil leaves.
  const leaveFor = (destination) => () => {
    given[place] = progress.draft.trim();
    goToQuestion(go, destination);
  };
  return [
    progressBar(say("place", { number: at + 1, total: order.length }), given.filter(Boolean).length, order.length),
    ...parts,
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
