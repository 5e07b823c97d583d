// Starts a pupil's page, and shows the screen that its address names.

import { byId, show, words } from "../shared/elements.js";
import { setUpSound } from "../shared/sound.js";
import { draw, go, goHome, isAnothersPlace, setUp } from "./frame.js";
import { showHangman } from "./hangman.js";
import { showHome } from "./home.js";
import { hasWaiting, openOutbox } from "./outbox.js";
import { showPractice, showThemes } from "./practice.js";
import { showResults } from "./results.js";
import { Refusal, forgetRequests } from "./server.js";
import { me, setSession, whenChangedElsewhere } from "./session.js";
import { forgetCode, showCodeForm, showRoll, useCard, useName, whenSignedIn } from "./signing_in.js";
import { reportEarlierSignOuts, reportSignOut } from "./signing_out.js";
import { showTest } from "./sitting.js";

const SCREENS = new Map([
  ["ahorcado", showHangman], ["themes", showThemes], ["practice", showPractice], ["results", showResults],
  ["test", showTest],
]);
const SIGN_IN_STEPS = new Map([["group", showRoll], ["name", useName]]);
let interrupted = null; // The pupil and the screen that were interrupted when a session expired.

async function route() {
  forgetRequests();
  const place = location.hash.slice(1);
  const [name, ...values] = place.split("/");
  try {
    if (place.startsWith("card=")) await enterByCard(place.slice("card=".length));
    else if (name === "code") showCodeForm();
    else if (!me()) await (SIGN_IN_STEPS.has(name) ? SIGN_IN_STEPS.get(name)(...values) : showRoll());
    else if (isAnothersPlace()) await goHome();
    else await (SCREENS.get(name) || showHome)(...values);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.status === 401) return sessionEnded(error.message);
    if (place) await goHome();
    else draw({ back: null });
    show("problem", error.message);
  }
}

function enterByCard(text) {
  changePupil(null);
  return useCard(text);
}

// Ends the present session and starts the given one, or none. It clears the screen at once, so that nothing of one
// pupil stays for the next, even with no connection.
function changePupil(session) {
  if (me() && me() !== session) reportSignOut(me());
  setSession(session);
  openOutbox();
  draw({ back: null });
}

async function leave(notice) {
  changePupil(null);
  show("problem", notice);
  await goHome();
  if (notice) show("problem", notice);
}

// Handles a 401 from the server. If nobody is signed in, the class code has changed and must be typed again.
function sessionEnded(message) {
  if (me()) {
    interrupted = { id: me().id, place: location.hash.slice(1) };
    return leave(message);
  }
  forgetCode();
  return leave("");
}

setUp({ route, sessionEnded });
whenSignedIn((session) => {
  const place = interrupted && interrupted.id === session.id ? interrupted.place : "";
  interrupted = null;
  changePupil(session);
  go(place, { replaces: true });
});
whenChangedElsewhere(() => {
  changePupil(me());
  goHome();
});
byId("sign-out").addEventListener("click", () => leave(hasWaiting() ? words.leftBehind : ""));
setUpSound();
openOutbox();
reportEarlierSignOuts();

const wrongCode = byId("problem").textContent;
if (wrongCode) go("code", { replaces: true }).then(() => show("problem", wrongCode));
else route();
