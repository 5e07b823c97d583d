// The assignment that the file carries, and the pupil's progress, which survives a reload if there is storage.
import { newRun } from "./code.js";

export const assignment = JSON.parse(document.body.dataset.assignment);

const STORED_AS = `recreo home 1 ${assignment.id}`;

export function shuffled(items) {
  const result = items.slice();
  for (let last = result.length - 1; last > 0; last -= 1) {
    const other = Math.floor(Math.random() * (last + 1));
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}

// Returns the progress of a pupil who has not started. Their pictures are never stored in it.
export function freshProgress() {
  const places = assignment.questions.map((_question, place) => place);
  return {
    run: newRun(),
    screen: "start",
    // The questions' places. A practice lists only those that are not finished.
    order: assignment.isTest ? shuffled(places) : places,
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
    const { questions } = assignment;
    const fits = stored.given.length === questions.length && stored.order.every((at) => questions[at]);
    return fits ? stored : {};
  } catch (_error) {
    return {};
  }
}

export const progress = Object.assign(freshProgress(), storedProgress());

// Applies the changes to the progress and stores it. Returns false if the viewer gives the file no storage.
export function keep(changes) {
  Object.assign(progress, changes);
  try {
    localStorage.setItem(STORED_AS, JSON.stringify(progress));
    return true;
  } catch (_error) {
    return false;
  }
}

// Returns one line for each question, in the form that answers.py reads.
export function answerLines() {
  return assignment.questions.map((question, place) => {
    const { options } = assignment.isTest ? question : question.steps[question.steps.length - 1];
    const given = progress.given[place];
    const letterOf = (picked) => String.fromCharCode(97 + options.indexOf(picked));
    const line = options.length && given ? given.split("\n").map(letterOf).join("") : given;
    const digitOf = (counts) => Math.min(counts[place], 9);
    return assignment.isTest ? line : `${digitOf(progress.easyMisses)}${digitOf(progress.misses)}${line}`;
  });
}
