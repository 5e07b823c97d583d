// Plays Recreo's sound effects, and runs the #sound button that silences them.

import { byId } from "./elements.js";

const effects = {};
let addressOfEffect = null;
let isSoundOn = true;

export function play(name, volume = 0.4) {
  if (!isSoundOn || !addressOfEffect) return;
  const effect = effects[name] || (effects[name] = new Audio(addressOfEffect(name)));
  effect.volume = volume;
  effect.currentTime = 0;
  effect.play().catch(() => {}); // A browser plays nothing until the page has been touched.
}

// Turns the effects on. `addressOf` gives an effect's address from its name; by default they come from the server.
export function setUpSound(addressOf = (name) => `${document.body.dataset.static}/sounds/${name}.wav`) {
  addressOfEffect = addressOf;
  withCookies(() => { isSoundOn = !document.cookie.includes("recreo_sound=off"); });
  showSoundButton();
  byId("sound").addEventListener("click", () => {
    isSoundOn = !isSoundOn;
    withCookies(() => { document.cookie = `recreo_sound=${isSoundOn ? "on" : "off"}; path=/; samesite=lax`; });
    showSoundButton();
  });
}

function showSoundButton() {
  byId("sound").hidden = false;
  byId("sound").textContent = isSoundOn ? "🔊" : "🔇";
  byId("sound").setAttribute("aria-pressed", isSoundOn);
}

function withCookies(action) {
  try {
    action();
  } catch {
    // Some viewers of the file for home forbid cookies. The choice then lasts as long as the page.
  }
}
