// A practice's screens: an exercise, and its verdict.
//
// Each question has steps, from easy to hard, as on a computer. A right answer moves the question up
// one step, and either way it comes back after some others until its last step is passed.
import { option } from "../../../exercises/web/answering.js";
import { confetti } from "../../../exercises/web/confetti.js";
import { button, element, say, words } from "../../../exercises/web/elements.js";
import { play } from "../../../exercises/web/sound.js";
import { RIGHT, verdictOn } from "./judge.js";
import { asked, progressBar, withToucan } from "./question.js";
import { assignment, progress } from "./progress.js";

const [AFTER_A_HIT, AFTER_A_MISS] = [4, 2]; // This many other questions come first.
const HEADLINES = [null, "right", "accent", "spelling", "wrong"];

const sumOf = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

// A file that was saved again may have fewer steps than the stored progress counts.
function stepOf(place, number) {
  const { steps } = assignment.questions[place];
  return steps[Math.min(number, steps.length - 1)];
}

function stepsBar() {
  const [total, count] = [sumOf(assignment.questions.map(({ steps }) => steps.length)), sumOf(progress.stepsPassed)];
  return progressBar(say("known", { count, total }), count, total);
}

export function practiceQuestion(go) {
  const [place, ...order] = progress.order;
  const stepNumber = progress.stepsPassed[place];
  const step = stepOf(place, stepNumber);
  const isLastStep = stepNumber >= assignment.questions[place].steps.length - 1;
  function answer(given) {
    const verdict = verdictOn(step.key, given, assignment.language);
    const isRight = verdict === RIGHT;
    if (isRight) progress.stepsPassed[place] += 1;
    else (isLastStep ? progress.misses : progress.easyMisses)[place] += 1;
    if (isRight && isLastStep) progress.given[place] = given;
    else order.splice(isRight ? AFTER_A_HIT : AFTER_A_MISS, 0, place);
    play(order.length ? (isRight ? "right-1" : "wrong") : "win");
    go("verdict", { order, at: place, verdict, verdictStep: stepNumber, draft: "" });
  }
  return [
    stepsBar(),
    ...asked(step, answer),
    element(
      "div.buttons",
      button("button", words.pass, () => answer("")),
      progress.given.some(Boolean) && button("button", words.sendSoFar, () => go("who"))
    ),
  ];
}

export function verdict(go) {
  const step = stepOf(progress.at, progress.verdictStep);
  const { explanation, example } = assignment.questions[progress.at];
  const isRight = progress.verdict === RIGHT;
  const hasPhotos = step.key.answers.some((answer) => typeof option(answer) !== "string");
  const headline = say(HEADLINES[progress.verdict], { answer: hasPhotos ? "" : step.solution });
  const photos = isRight || !hasPhotos ? [] : step.key.answers.map((answer) => element("p", option(answer)));
  return [
    stepsBar(),
    element("p", step.clue),
    element(isRight ? "div.card.is-right" : "div.card.is-wrong", withToucan(element("h1", headline)), photos),
    explanation && element("p", explanation),
    !progress.order.length && confetti(),
    !isRight && example && element("p", example),
    button("button.primary", words.next, () => go(progress.order.length ? "question" : "who")),
  ];
}
