// The work that the file carries, and the pupil's progress, which outlives a reload where it can.
import { newRun } from "./code.js";

export const work = JSON.parse(document.body.dataset.work);

const STORED_AS = `recreo home 1 ${work.id}`;

export function shuffled(items) {
  const result = items.slice();
  for (let last = result.length - 1; last > 0; last -= 1) {
    const other = Math.floor(Math.random() * (last + 1));
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}

// The pictures are never part of it.
export function freshProgress() {
  const places = work.questions.map((_question, place) => place);
  return {
    run: newRun(),
    screen: "start",
    order: work.isTest ? shuffled(places) : places, // In a practice, these are the ones still to get right.
    at: 0,
    given: places.map(() => ""),
    stepsPassed: places.map(() => 0),
    easyMisses: places.map(() => 0), // Misses in a practice's easier steps.
    misses: places.map(() => 0), // Misses in its last step, which asks as a test does.
    draft: "",
    verdict: null,
    verdictStep: 0,
    number: "",
    day: 0,
    code: "",
  };
}

function storedProgress() {
  try {
    const stored = JSON.parse(localStorage.getItem(STORED_AS));
    const isSound = stored.given.length === work.questions.length && stored.order.every((at) => work.questions[at]);
    return isSound ? stored : {};
  } catch (_error) {
    return {};
  }
}

export const progress = Object.assign(freshProgress(), storedProgress());

// Says whether it could be stored. Some viewers give a file no storage.
export function keep(changes) {
  Object.assign(progress, changes);
  try {
    localStorage.setItem(STORED_AS, JSON.stringify(progress));
    return true;
  } catch (_error) {
    return false;
  }
}

// Returns the answers as answers.py reads them.
export function answerLines() {
  return work.questions.map((question, place) => {
    const { options } = work.isTest ? question : question.steps[question.steps.length - 1];
    const given = progress.given[place];
    const letterOf = (picked) => String.fromCharCode(97 + options.indexOf(picked));
    const line = options.length && given ? given.split("\n").map(letterOf).join("") : given;
    const digitOf = (counts) => Math.min(counts[place], 9);
    return work.isTest ? line : `${digitOf(progress.easyMisses)}${digitOf(progress.misses)}${line}`;
  });
}
