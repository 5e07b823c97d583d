// Sends requests to the server, and shows a notice while it cannot be reached.

import { show, words } from "../shared/elements.js";
import { me, renewSession } from "./session.js";

const PASS_HEADER = "Recreo-Pupil";
const PATIENCE_MILLISECONDS = 20000;
const RETRY_MILLISECONDS = 2000;

export class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

// Sends one request with the session's pass, and returns its JSON. It returns null if the server is unreachable or
// busy, and throws a Refusal if the server says no.
export async function tryOnce(session, path, body) {
  const stopper = new AbortController();
  const timer = setTimeout(() => stopper.abort(), PATIENCE_MILLISECONDS);
  let response, content;
  try {
    response = await fetch(`pupil/${path}`, {
      method: body ? "POST" : "GET",
      headers: { "Content-Type": "application/json", [PASS_HEADER]: session ? session.pass : "" },
      body: body && JSON.stringify(body),
      credentials: "same-origin",
      signal: stopper.signal,
    });
    content = await response.json();
  } catch {
    response = null;
  }
  clearTimeout(timer);
  const isAnswered = response && response.headers.has("Recreo-Api") && response.status !== 503;
  show("offline", isAnswered ? "" : words.offline);
  if (!isAnswered) return null;
  if (!response.ok) throw new Refusal(response.status, content.detail);
  if (session && response.headers.has(PASS_HEADER)) renewSession(session, { pass: response.headers.get(PASS_HEADER) });
  return content;
}

// Waits before another try. The time varies, so that a class does not come back all at once.
export function pause() {
  return new Promise((resolve) => {
    const end = () => {
      window.removeEventListener("online", end);
      resolve();
    };
    window.addEventListener("online", end);
    setTimeout(end, RETRY_MILLISECONDS * (0.5 + Math.random()));
  });
}

let place = 0; // Grows each time that the pupil leaves a screen.

// Makes the responses that are still on their way be ignored, because the pupil has left the screen.
export function forgetRequests() {
  place += 1;
}

// Returns a promise with the same outcome, which never settles if the pupil leaves the screen first.
export function whileHere(promise) {
  const from = place;
  return new Promise((resolve, reject) =>
    promise.then((value) => from === place && resolve(value), (error) => from === place && reject(error))
  );
}

// Sends a request again and again, until the server answers or the pupil leaves the screen.
export async function ask(path, body) {
  const session = me();
  for (;;) {
    const content = await whileHere(tryOnce(session, path, body));
    if (content) return content;
    await whileHere(pause());
  }
}
