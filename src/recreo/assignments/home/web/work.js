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
    misses: places.map(() => 0),
    draft: "",
    verdict: null,
    number: "",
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
  return work.questions.map(({ options }, place) => {
    const given = progress.given[place];
    const letterOf = (picked) => String.fromCharCode(97 + options.indexOf(picked));
    const line = options.length && given ? given.split("\n").map(letterOf).join("") : given;
    return work.isTest ? line : Math.min(progress.misses[place], 9) + line;
  });
}
