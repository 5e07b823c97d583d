// The header and the navigation that every screen of a pupil's page has, and the elements that several share.

import { picture, takePicturesFrom } from "../shared/answering.js";
import { confetti } from "../shared/confetti.js";
import { button, byId, element, show, showScreen, withAttributes, words } from "../shared/elements.js";
import { screenChanged } from "../shared/taps.js";
import { Refusal, forgetRequests } from "./server.js";
import { me } from "./session.js";

takePicturesFrom({ emoji: (file) => `${document.body.dataset.static}/shared/emoji/${file}` });

let screenCount = 0;
let goBack = null;
let handlers = {};
const leaving = [];

// Starts the navigation. `route()` must draw the screen that the address names. `sessionEnded(message)` is called when
// the server refuses the pass.
export function setUp(given) {
  handlers = given;
  byId("back").addEventListener("click", () => goBack && goBack());
  window.addEventListener("hashchange", () => handlers.route());
}

// Shows the screen named `place`, and keeps it after the address's # so that a reload comes back to it.
export function go(place, { replaces = false } = {}) {
  history[replaces ? "replaceState" : "pushState"]({ pupil: me() && me().id }, "", place ? `#${place}` : ".");
  screenChanged(); // The new screen may take a while, and a double tap must not ask for it twice.
  return handlers.route();
}

// Says whether the address is one that another pupil left in the browser's history.
export function isAnothersPlace() {
  const { pupil } = history.state || {};
  return Boolean(pupil && me()) && pupil !== me().id;
}

// Shows the first screen in place of this one, so that the browser's Back does not reopen what was just left.
export function goHome() {
  return go("", { replaces: true });
}

// Does what the browser's Back does. At an address that was typed or scanned, it shows the first screen instead.
export function stepBack() {
  screenChanged(); // A double tap must not go back twice.
  return history.state ? history.back() : goHome();
}

// Keeps a value with the present address, so that `keptHere` still returns it after a reload.
export function keepHere(value) {
  history.replaceState({ pupil: me().id, kept: value }, "");
}

export function keptHere() {
  return (history.state || {}).kept;
}

// Replaces the screen and its title. `back` is the back button's action; with null, the pupil can sign out.
export function draw({ title = "Recreo", back = goHome, language = "" }, ...children) {
  forgetRequests();
  leaving.splice(0).forEach((action) => action());
  goBack = back;
  byId("back").hidden = !back;
  byId("sign-out").hidden = Boolean(back) || !me();
  byId("title").textContent = title;
  document.body.dataset.language = language;
  screenCount += 1;
  showScreen(screenCount, () => children.flat());
}

// Runs `action` once, when the present screen is replaced.
export function whenLeft(action) {
  leaving.push(action);
}

// Shows the server's refusal to the pupil. Any other error is a bug, and is thrown again.
export function tell(error) {
  if (!(error instanceof Refusal)) throw error;
  if (error.status === 401) return handlers.sessionEnded(error.message);
  show("problem", error.message);
  byId("problem").scrollIntoView({ block: "nearest" });
}

// Wraps an action so that a refusal from the server is shown to the pupil.
export function telling(action) {
  return (...values) => Promise.resolve(action(...values)).catch(tell);
}

export function face(avatar, kind = "img.face") {
  return withAttributes(element(kind), { src: `static/avatars/${avatar || "toucan"}.svg`, alt: "" });
}

export function tile({ name, status, icon, isDue }, action) {
  const image = withAttributes(element("span.icon", picture(icon)), { "aria-hidden": true });
  const content = [image, element("span", element("b", name), element("small", status))];
  const made = button(isDue ? "button.row.is-due" : "button.row", content, telling(action));
  return withAttributes(made, { "data-name": name });
}

export function actions(...buttons) {
  return element("div.actions", buttons);
}

export function showEnd(title, heading, text, { celebrates = false } = {}) {
  const avatar = face(me().avatar, "img.face.large.cheering");
  const content = element("div.middle", avatar, element("h1", heading), text, celebrates && confetti());
  draw({ title }, content, actions(button("button.primary", words.ready, goHome)));
}
