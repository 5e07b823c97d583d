// A pupil's page.

import { answerControls, clue, inListLanguage, picture } from "../shared/answering.js";
import { button, byId, element, fill, say, show, showScreen, withAttributes, words } from "../shared/elements.js";
import { follow, post, postUntilHeard } from "./connection.js";
import { joiningScreen } from "./joining.js";
import { face, playedLetters, tiles, wordsToRevise } from "./pieces.js";
import { play } from "./sound.js";

// The last vote of a turn brings up the next keyboard, under the second half of a double tap.
const SETTLE_MILLISECONDS = 700;

let shown = null;
let isSettling = false;
let unsent = null; // This is the answer that the server has yet to acknowledge.
let wasIn = false;

function draw(view) {
  shown = view;
  const { game, own: { me, roll } } = view;
  if (!me) {
    drawDoor(game, roll);
    return;
  }
  wasIn = true;
  const points = element("span", say("points", { points: me.points }));
  fill(byId("me"), face(me.face), element("bdi", me.name), game.phase !== "lobby" && points);
  const given = me.answer || (unsent && unsent.step === game.step && unsent.text);
  const screens = { lobby, asking: game.teams ? voting : asking, revealed, ended };
  const areKeysHeld = isSettling && Boolean(game.teams) && game.phase === "asking";
  const key = [game.step, given, Boolean(me.answer), areKeysHeld];
  showScreen(key, () => screens[game.phase](game, me, given));
}

function drawDoor(game, roll) {
  fill(byId("me"), words.title);
  if (game.phase === "ended") {
    showScreen("over", () => element("div.middle", element("h1", words.over), anotherGame()));
  } else if (showScreen(["door", game.isDoorOpen], () => joiningScreen(roll))) {
    show("problem", game.isDoorOpen ? wasIn && words.removed : words.doorClosed);
  }
}

async function answer(text) {
  if (unsent && unsent.step === shown.game.step) return;
  const sending = (unsent = { step: shown.game.step, text });
  play("key", 0.15);
  isSettling = true;
  setTimeout(() => {
    isSettling = false;
    draw(shown);
  }, SETTLE_MILLISECONDS);
  draw(shown);
  const refusal = await postUntilHeard("answer", sending);
  settle(sending, refusal);
}

function settle(sent, refusal) {
  if (unsent === sent) unsent = null;
  draw(shown);
  if (refusal) show("problem", refusal.message);
}

function lobby(game, me) {
  return element(
    "div.middle",
    face(me.face, "img.face.large"),
    element("h1", words.youAreIn),
    game.teams && element("h2", say("yourTeam", game.teams[me.team])),
    element("p", words.lookUp),
    button("button", words.notMe, () => post("leave", {}))
  );
}

function asking({ question }, me, given) {
  if (given) {
    return element(
      "div.middle",
      face(me.face, "img.face.large"),
      me.answer && element("h1", say("sent", { text: me.answer })),
      element("p", me.answer ? words.waiting : words.sending)
    );
  }
  return [clue(question), answerControls(question, answer)];
}

function voting(game, me, given) {
  const { question } = game;
  const keys = question.keys.map((letter) => {
    const key = button("button", letter, () => answer(letter));
    for (const outcome of ["right", "wrong"].filter((each) => question[each].includes(letter))) {
      key.className = `is-${outcome}`;
      key.setAttribute("aria-label", say(`${outcome}Letter`, { letter }));
    }
    key.disabled = Boolean(given || isSettling || key.className);
    key.classList.toggle("is-chosen", letter === given);
    return key;
  });
  const voted = me.answer ? say("voted", { letter: given }) : words.sending;
  return [
    clue({ ...question, clue: question.clue || words.vote }),
    tiles(game),
    playedLetters(game),
    element("p.note", `🎈 ${question.attemptsLeft} · `, element("b", given ? voted : words.vote)),
    element("div.keys", keys),
  ];
}

function revealed(game, me) {
  const isRight = game.teams ? game.question.isWon : me.gained > 0;
  const ownVerdict = isRight ? words.right : me.answer ? words.wrong : words.unanswered;
  const verdict = game.teams ? (isRight ? words.found : words.notFound) : ownVerdict;
  play(isRight ? "right-1" : "wrong");
  const { text, hint, explanation } = game.answer;
  return element(
    "div.middle",
    element(isRight ? "h1.verdict.is-right" : "h1.verdict.is-wrong", verdict),
    me.gained > 0 && element("p.gained", `+${me.gained}`),
    me.streak > 1 && element("p", say("streak", { count: me.streak })),
    element(
      "div.card.middle",
      picture(game.answer.picture),
      inListLanguage(element(text.length > 40 ? "p.word.is-long" : "p.word", text)),
      element("p", hint),
      explanation && element("p.muted", explanation)
    ),
    !game.teams && me.answer && me.answer !== text && element("p.muted", say("sent", { text: me.answer })),
    me.place && element("h2", say("place", me))
  );
}

function ended(game, me) {
  if (me.place) play("win");
  return element(
    "div.middle",
    face(me.face, "img.face.large"),
    element("h1", me.place ? `${["🥇", "🥈", "🥉"][me.place - 1]} ${say("place", me)}` : words.thanks),
    element("p.gained", say("points", me)),
    game.toRevise.length > 0 && wordsToRevise(game.toRevise),
    anotherGame()
  );
}

function anotherGame() {
  return withAttributes(element("a", words.anotherGame), { href: "../../live" });
}

follow("events", draw);
