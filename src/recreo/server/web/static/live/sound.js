// Recreo's own effects, and the button that silences them.

import { byId } from "../shared/elements.js";
import { STATIC } from "./pieces.js";

const effects = {};
let isOn = true;

export function play(name, volume = 0.4) {
  if (!isOn) return;
  const effect = effects[name] || (effects[name] = new Audio(`${STATIC}/sounds/${name}.wav`));
  effect.volume = volume;
  effect.currentTime = 0;
  effect.play().catch(() => {}); // A browser plays nothing until the page has been touched.
}

function showSwitch() {
  byId("sound").textContent = isOn ? "🔊" : "🔇";
  byId("sound").setAttribute("aria-pressed", isOn);
}

isOn = !document.cookie.includes("recreo_sound=off");
showSwitch();
byId("sound").addEventListener("click", () => {
  isOn = !isOn;
  document.cookie = `recreo_sound=${isOn ? "on" : "off"}; path=/; samesite=lax`;
  showSwitch();
});
