// What the projector shows of a question, its answer and the end.

import { clue, inListLanguage, option, picture } from "../shared/answering.js";
import { button, element, say, withAttributes, withVariables, words } from "../shared/elements.js";
import { face, playedLetters, tiles, wordsToRevise } from "./pieces.js";

const BALLOONS = ["#E8622C", "#F6B73C", "#2E9E75", "#3F86D6", "#B565C9", "#E8508A"];
const MOST_LEADERS = 5;
const MEDALS = ["#F6B73C", "#C9CED6", "#E0A878"];

export function asking({ question }) {
  const options = question.captions.map((text) => element("li.option", option(text)));
  const cues = question.cues.length > 0 && element("ul.cues", question.cues.map((cue) => element("li.card", cue)));
  const below = options.length
    ? inListLanguage(element(question.response === "arrange" ? "ul.bank" : "ul.options", options))
    : element("p.card.prompt", question.response === "number" ? words.typeTheNumber : words.typeIt);
  return [clue(question), question.recording && listening(question.recording), cues, below];
}

function listening(recording) {
  const sound = withAttributes(element("audio"), { src: `host/recordings/${recording}`, autoplay: "" });
  return element("div.listening", sound, button("button", words.listen, () => sound.play()));
}

export function revealed(game) {
  const most = Math.max(1, ...game.votes.map((votes) => votes.number));
  const bars = game.votes.map(({ text, number, is_right: isRight }) => {
    const name = element("span", isRight && "✓ ", option(text) || words.otherAnswers);
    const bar = element(isRight ? "li.is-right" : "li", name, element("b", `${number}`));
    return withVariables(bar, { share: `${(100 * number) / most}%` });
  });
  const leaders = game.leaders.slice(0, MOST_LEADERS).map(({ place, face: avatar, name, points }) =>
    element("li", `${place}`, face(avatar), element("bdi", name), element("span", `${points}`))
  );
  const side = element("section.side.card", element("h2", words.leaders), element("ol.scores", leaders), more(game));
  const answer = element("div", meaning(game.answer), element("ul.votes", bars));
  return element("div.columns", answer, leaders.length > 0 && side);
}

// Says how many tied leaders did not fit in the list.
function more(game) {
  const count = game.leaders.length - MOST_LEADERS;
  return count > 0 && element("p.muted", say("others", { count }));
}

function meaning(word) {
  const text = inListLanguage(element(word.text.length > 40 ? "h1.word.is-long" : "h1.word", word.text));
  const why = word.explanation && element("p.muted", word.explanation);
  return element("div.meaning", picture(word.picture), element("div", text, element("p", word.hint), why));
}

export function hangman(game) {
  const { question, answer } = game;
  const scores = game.teams.map((team) => element("li", face(team.face), `${team.name} ${team.points}`));
  const board = element(
    "div.board",
    answer && element("h2.verdict", question.isWon ? words.found : words.notFound),
    clue(answer ? { clue: answer.hint || answer.text, picture: answer.picture } : question),
    tiles(game),
    element("p.misses", question.wrong.join("")),
    playedLetters(game),
    element("ul.names", scores)
  );
  return element("div.columns", ride(question), board);
}

// Draws a rider under a balloon for each attempt that is left. Each miss sinks the rider towards the grass.
function ride({ attemptsLeft, wrong }) {
  const balloons = Array.from({ length: attemptsLeft }, (_nothing, place) =>
    withVariables(element("i"), { colour: BALLOONS[place % BALLOONS.length] })
  );
  const made = element(
    "div.ride",
    element("div.above"),
    element("div.balloons", balloons),
    attemptsLeft > 0 && element("div.strings"),
    face("capybara"),
    element("div.below"),
    element("p", say("attempts", { count: attemptsLeft }))
  );
  return withVariables(made, { left: attemptsLeft, lost: wrong.length });
}

export function ended(game) {
  const steps = game.leaders.map(({ place, name, points, face: own }) => {
    const step = element(
      "li",
      face(own),
      element("bdi", name),
      element("span.muted", `${points}`),
      element("b", `${place}`)
    );
    return withVariables(step, { place, colour: MEDALS[place - 1] });
  });
  // With no points for speed, half the class may tie, and each of them has won.
  const names = game.leaders.map(({ place, name }) => element("li", ["🥇", "🥈", "🥉"][place - 1], element("bdi", name)));
  const winners = steps.length > MOST_LEADERS ? element("ol.names", names) : element("ol.podium", steps);
  const podium = element("div.ending", element("h1", words.thanks), winners);
  return element("div.columns", podium, wordsToRevise(game.toRevise));
}
