// A player's page in a live game.

import { me as signedInPupil } from "../pupil/session.js";
import { answerControls, clue, inListLanguage, picture } from "../shared/answering.js";
import { confetti } from "../shared/confetti.js";
import { button, byId, element, fill, say, show, showScreen, withAttributes, words } from "../shared/elements.js";
import { play, setUpSound } from "../shared/sound.js";
import { holdTaps } from "../shared/taps.js";
import { follow, post, postUntilHeard } from "./connection.js";
import { joiningScreen } from "./joining.js";
import { face, rules, wordsToRevise } from "./pieces.js";
import { votingScreen } from "./voting.js";

let shown = null;
let shownWord = false;
let unsent = null; // The answer that the server has yet to acknowledge.
let wasIn = false;

function draw(view) {
  shown = view;
  const { game, own: { me } } = view;
  if (!me) {
    drawJoining(game, view.own);
    return;
  }
  wasIn = true;
  const points = element("span", say("points", { points: me.points }));
  fill(byId("me"), face(me.face), element("bdi", me.name), game.phase !== "lobby" && points);
  const given = me.answer || (unsent && unsent.step === game.step && unsent.text);
  const screens = { lobby, asking: game.teams ? voting : asking, revealed, ended };
  const word = game.teams && game.phase === "asking" && game.question.number;
  const key = [game.step, given, Boolean(me.answer), me.team];
  redraw(key, () => screens[game.phase](game, me, given), { keepsScroll: Boolean(word) && word === shownWord });
  shownWord = word;
}

// Shows a screen, and briefly drops taps if it is new, since the server can change it at any moment.
function redraw(key, build, options) {
  const isNew = showScreen(key, build, options);
  if (isNew) holdTaps();
  return isNew;
}

function drawJoining(game, { roll, isBarred }) {
  fill(byId("me"), words.title);
  if (game.phase === "ended") {
    redraw("over", () => element("div.middle", element("h1", words.over), wayOut()));
  } else if (isBarred) {
    redraw("barred", () => element("div.middle", element("h1", words.barred), wayOut()));
  } else if (redraw(["door", game.isDoorOpen], () => joiningScreen(roll))) {
    show("problem", wasIn ? words.moved : !game.isDoorOpen && words.doorClosed);
  }
}

async function leave() {
  wasIn = false;
  const refusal = await post("leave", {});
  if (refusal) show("problem", refusal.message);
}

async function answer(text) {
  if (unsent && unsent.step === shown.game.step) return;
  const sending = (unsent = { step: shown.game.step, text });
  play("key", 0.15);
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
    game.teams && rules(),
    button("button", words.notMe, leave)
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
  return votingScreen(game, me, given, answer);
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
    me.place && confetti(),
    game.toRevise.length > 0 && wordsToRevise(game.toRevise),
    wayOut()
  );
}

// Returns the link out of a game. It takes a pupil who is signed in back to their own page.
function wayOut() {
  const [text, href] = signedInPupil() ? [words.backToWork, "../../"] : [words.anotherGame, "../../live"];
  return withAttributes(element("a", text), { href });
}

setUpSound();
follow("events", draw);
