// Keeps the page in step with the server, through locked screens, lost Wi-Fi and restarts.

import { byId, show, words } from "../shared/elements.js";

const SILENCE_MILLISECONDS = 10000; // The server says something every four seconds.
const CLOCK_STEPS = 128;
const RETRY_MILLISECONDS = 1000;
const REQUEST_MILLISECONDS = 6000;
const PAUSED = 423;

let draw, source, streamTimer;
let isOver = false;
let version = 0;
let clock = null;

// Listens to a game's event stream, and calls `drawView` with each view that is not older than the last. A browser
// allows six connections to a server, so the stream is open only while the page is in view and the game is on.
export function follow(path, drawView) {
  function connectAfter(milliseconds) {
    clearTimeout(streamTimer);
    streamTimer = setTimeout(connect, milliseconds);
  }

  function connect() {
    hangUp();
    if (isOver || document.hidden) return;
    source = new EventSource(path);
    source.onmessage = (event) => {
      showOnline();
      connectAfter(SILENCE_MILLISECONDS);
      const view = JSON.parse(event.data);
      if (view) take(view);
    };
    source.onerror = () => {
      const wasRefused = source.readyState === EventSource.CLOSED;
      hangUp();
      show("offline", words.offline);
      connectAfter(RETRY_MILLISECONDS);
      if (wasRefused) explainRefusal(path);
    };
    connectAfter(SILENCE_MILLISECONDS);
  }

  draw = drawView;
  document.addEventListener("visibilitychange", connect);
  window.addEventListener("online", connect);
  connect();
}

export function isGameOver() {
  return isOver;
}

function hangUp() {
  clearTimeout(streamTimer);
  if (source) source.close();
}

function showOnline() {
  show("offline", "");
  if (byId("problem").textContent === words.offline) show("problem", "");
}

// Fetches a refused stream's address to learn the cause, which EventSource hides. After a 401, 403 or 404 it shows the
// cause and stops reconnecting.
async function explainRefusal(path) {
  const stop = new AbortController();
  const response = await fetch(path, { signal: stop.signal }).catch(() => null);
  if (response && [401, 403, 404].includes(response.status)) {
    isOver = true;
    hangUp();
    show("offline", (await response.json()).detail);
  }
  stop.abort();
}

// Sends a request, and draws the view that comes back. Returns null, or a refusal's status and message. The status is 0
// if the server did not answer.
export async function post(path, body) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), REQUEST_MILLISECONDS);
  try {
    const response = await fetch(path, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
      signal: stop.signal,
    });
    if (response.ok) showOnline();
    if (response.status === 204) return null;
    const answer = await response.json();
    if (!response.ok) return { status: response.status, message: answer.detail };
    take(answer);
    return null;
  } catch {
    return { status: 0, message: words.offline };
  } finally {
    clearTimeout(timer);
  }
}

// Posts again and again while the server is unreachable or the game is paused. The server counts the request once.
export async function postUntilHeard(path, body) {
  for (;;) {
    const refusal = await post(path, body);
    if (!refusal || !(refusal.status >= 500 || [0, PAUSED].includes(refusal.status))) return refusal;
    if (refusal.status === 0) show("offline", words.offline);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
  }
}

function take(view) {
  const { game } = view;
  if (game.version < version) return;
  version = game.version;
  isOver = game.phase === "ended";
  if (isOver) hangUp();
  const isTimed = game.secondsLeft !== null && !view.own.roll;
  clock = isTimed ? { game, readAt: performance.now() } : null;
  show("paused", isTimed && game.isPaused && words.paused[game.pause]);
  document.body.classList.toggle("is-paused", isTimed && game.isPaused);
  showClock();
  draw(view);
}

// Shows the seconds that are left. Only the server closes a question.
function showClock() {
  byId("clock").hidden = byId("seconds").hidden = !clock;
  if (!clock) return;
  const { game, readAt } = clock;
  const passed = game.isPaused ? 0 : (performance.now() - readAt) / 1000;
  const left = Math.max(0, game.secondsLeft - passed);
  // The page is repainted only if the number changes or the bar visibly moves, which spares a phone's battery.
  const bar = byId("clock");
  const share = Math.ceil(CLOCK_STEPS * left / game.question.seconds) / CLOCK_STEPS;
  if (bar.position !== share) bar.value = share;
  show("seconds", String(Math.ceil(left)));
}

setInterval(showClock, 200);
