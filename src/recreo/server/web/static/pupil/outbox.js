// Keeps each answer in this browser until the server has it, and sends them in order.
//
// Each is stored under its pupil's id. So on a shared tablet it waits for that pupil to come back.

import { show, words } from "../shared/elements.js";
import { tell } from "./frame.js";
import { Refusal, pause, tryOnce, whileHere } from "./server.js";
import { me, store, stored, storedKeys } from "./session.js";

let box = null; // The signed-in pupil's session, and their requests that wait to be sent.

export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function prefixOf(session) {
  return `recreo.outbox.${session.id}.`;
}

function entryOf(key, content) {
  const entry = Object.assign({ key }, content);
  entry.outcome = new Promise((resolve, reject) => Object.assign(entry, { resolve, reject }));
  entry.tried = new Promise((resolve) => {
    entry.markTried = resolve;
  });
  entry.outcome.then(entry.markTried, entry.markTried);
  return entry;
}

// Starts sending the requests that the signed-in pupil left in this browser, and stops sending anybody else's.
export function openOutbox() {
  const session = me();
  box = session && { session, entries: [], isSending: false };
  if (!box) return;
  const keys = storedKeys().filter((key) => key.startsWith(prefixOf(session)) && stored(key));
  box.entries = keys.map((key) => entryOf(key, stored(key))).sort((first, second) => first.order - second.order);
  sendAll(box);
}

export function hasWaiting() {
  return Boolean(box && box.entries.length);
}

// Stores a request and sends it until the server answers. Returns a promise of that answer.
export function deliver(path, fields) {
  const body = Object.assign({ id: newId(), pupil: box.session.id }, fields);
  const order = Math.max(0, ...box.entries.map((queued) => queued.order)) + 1;
  const entry = entryOf(prefixOf(box.session) + body.id, { path, body, order });
  if (!store(entry.key, { path, body, order })) show("problem", words.notKept);
  box.entries.push(entry);
  sendAll(box);
  return entry.outcome;
}

// Waits until the server has answered the waiting requests under `path`, so that the next screen includes them.
export function delivered(path) {
  const waiting = box.entries.filter((queued) => queued.path.startsWith(path));
  return whileHere(Promise.all(waiting.map((queued) => queued.tried)));
}

async function sendAll(own) {
  if (own.isSending) return;
  own.isSending = true;
  const held = new Set(); // The paths that failed in this round. They must not hold up the others.
  while (own === box && own.entries.length) {
    const entry = own.entries.find((queued) => !held.has(queued.path));
    const isAnswered = entry && await tryOnce(own.session, entry.path, entry.body).then(
      (content) => content && settle(own, entry, () => entry.resolve(content)),
      (error) => takeRefusal(own, entry, error, held)
    );
    if (isAnswered) continue;
    await pause();
    held.clear();
  }
  Object.assign(own, { isSending: false });
}

function settle(own, entry, outcome) {
  own.entries = own.entries.filter((queued) => queued !== entry);
  store(entry.key, null);
  outcome();
  return true;
}

// Handles a refused request. After a 401 or a server error it stays in the outbox. Otherwise the server will never take
// it, so it is dropped, and the cause is shown until the pupil's next tap.
function takeRefusal(own, entry, error, held) {
  if (!(error instanceof Refusal)) throw error;
  if (error.status !== 401 && error.status < 500) {
    if (own === box) show("refused", error.message);
    return settle(own, entry, () => entry.reject(error));
  }
  held.add(entry.path);
  own.entries.filter((queued) => queued.path === entry.path).forEach((queued) => queued.markTried());
  if (own === box) tell(error);
  return true;
}

window.addEventListener("click", () => show("refused", ""));
