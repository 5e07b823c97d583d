// The teacher's page, for the projector.

import { byId, say, show, showScreen, words } from "../shared/elements.js";
import { play, setUpSound } from "../shared/sound.js";
import { comesTooSoon, holdTaps } from "../shared/taps.js";
import { follow, postUntilHeard } from "./connection.js";
import { lobby, showArrivals, watchAddresses } from "./lobby.js";
import { closeList, isListOpen, listPlayers, openList } from "./players.js";
import { asking, ended, hangman, revealed } from "./projected.js";

let game;

async function order(action, more = {}) {
  const refusal = await postUntilHeard("host/order", { action, step: game.step, ...more });
  show("problem", refusal && refusal.message);
  if (refusal) closeList();
}

function draw(view) {
  const { players, answered, leaders } = view.own;
  game = { ...view.game, leaders };
  const screens = game.teams
    ? { lobby, asking: hangman, revealed: hangman, ended }
    : { lobby, asking, revealed, ended };
  const isNew = showScreen([game.step, game.leaders], () => screens[game.phase](game));
  const hasArrivals = game.phase === "lobby" && showArrivals(game, players);
  if (hasArrivals) play("place");
  show("answered", game.phase === "asking" && say("answered", { count: answered, total: players.length }));
  byId("progress").textContent = game.question ? say("progress", game.question) : "";
  byId("door").hidden = !(game.question && game.isDoorOpen);
  showControls(players);
  listPlayers(game, view.own, order);
  if (isNew) {
    holdTaps();
    playForScreen();
  }
  if (isNew || hasArrivals) shrinkToFit();
}

// Shrinks the text until the whole screen is visible, since the class cannot scroll a projector.
function shrinkToFit() {
  const screen = byId("screen");
  for (let percent = 100; percent >= 25; percent -= 5) {
    screen.style.setProperty("--shrink", percent / 100);
    const parts = [screen, ...screen.querySelectorAll(".arrivals, .side, .revise")];
    const hasWholeWords = [...screen.querySelectorAll(".option")].every((box) => box.scrollWidth <= box.clientWidth);
    if (hasWholeWords && parts.every((part) => part.scrollHeight <= part.clientHeight)) return;
  }
}

function playForScreen() {
  const letters = (game.question && game.question.lastLetters) || [];
  if (game.phase === "ended") play("win", 0.5);
  else if (letters.length) play(letters.some((played) => played.points) ? "right-1" : "wrong");
  else if (game.phase === "revealed") play("right-1");
  else if (game.phase === "asking") play("place");
}

function showControls(players) {
  const { phase, question } = game;
  const closing = game.teams ? words.playLetters : words.reveal;
  const onwards = {
    lobby: words.start,
    asking: game.isPaused ? words.resume : closing,
    revealed: question && question.number === question.total ? words.podium : words.next,
  };
  if (byId("go-on").textContent !== (onwards[phase] || "")) holdTaps();
  show("go-on", onwards[phase]);
  const sizes = (game.teams || []).map((_team, number) => players.filter(({ team }) => team === number).length);
  byId("even-out").hidden = phase === "ended" || !(Math.max(...sizes) - Math.min(...sizes) > 1);
  byId("go-on").disabled = phase === "lobby" && !players.length;
  show("show-players", say("players", { count: players.length }));
  show("toggle-door", phase !== "ended" && (game.isDoorOpen ? words.closeDoor : words.openDoor));
  byId("pause").hidden = phase !== "asking" || game.isPaused;
  byId("skip").hidden = phase !== "asking";
  byId("end").hidden = !question;
}

function end() {
  const unfinished = game.teams ? words.unfinishedWord : words.unfinished;
  if (confirm(`${words.confirmEnd} ${game.phase === "asking" ? unfinished : ""}`)) order("end");
}

// Older browsers have full screen only under WebKit's name, and an iPhone does not have it.
const root = document.documentElement;
const enterFullScreen = root.requestFullscreen || root.webkitRequestFullscreen;
byId("full-screen").hidden = !enterFullScreen;

function toggleFullScreen() {
  if (document.fullscreenElement || document.webkitFullscreenElement) {
    (document.exitFullscreen || document.webkitExitFullscreen).call(document);
  } else {
    enterFullScreen.call(root);
  }
}

const actions = {
  "go-on": () => order(game.isPaused ? "resume" : "go_on"),
  "skip": () => order("skip"),
  "pause": () => order("pause"),
  "end": end,
  "toggle-door": () => order(game.isDoorOpen ? "close_door" : "open_door"),
  "even-out": () => order("even_out"),
  "show-players": openList,
  "full-screen": toggleFullScreen,
};
Object.entries(actions).forEach(([id, action]) => byId(id).addEventListener("click", action));

// A button that was clicked lets go of the focus, or Space would press it again instead of going on.
document.addEventListener("click", (event) => {
  const control = event.target.closest("footer button, summary");
  if (event.detail && control) control.blur();
}, true);

window.addEventListener("resize", shrinkToFit);
// A photo takes its room once it has come. A face has its room already, and a class has dozens.
document.addEventListener("load", (event) => event.target.matches(".face") || shrinkToFit(), true);
document.addEventListener("toggle", shrinkToFit, true);

// A presenter's remote sends these keys too.
document.addEventListener("keydown", (event) => {
  const isForControl = [" ", "Enter"].includes(event.key) && event.target.closest("button, summary");
  const isOnwards = [" ", "Enter", "ArrowRight", "PageDown"].includes(event.key);
  if (isOnwards && !isForControl && !event.repeat && !isListOpen()) {
    event.preventDefault();
    if (!comesTooSoon(event)) byId("go-on").click();
  }
});

async function start() {
  const key = location.hash.slice(1);
  history.replaceState(null, "", "host"); // The whole class can read the address bar.
  const refusal = key && (await postUntilHeard("host", { key }));
  if (refusal) {
    show("problem", refusal.message);
  } else {
    follow("host/events", draw);
    watchAddresses();
  }
}

setUpSound();
start();
