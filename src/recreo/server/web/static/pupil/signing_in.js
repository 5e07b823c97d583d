// Signs a pupil in: by the class code, their group, their name and three pictures, or by their card.

import { picture } from "../shared/answering.js";
import { button, byId, element, fill, say, show, withAttributes, words } from "../shared/elements.js";
import { screenChanged } from "../shared/taps.js";
import { draw, face, go, goHome, tell, telling } from "./frame.js";
import { Refusal, ask, tryOnce, whileHere } from "./server.js";
import { me, store, stored } from "./session.js";

let hasCode = Boolean(document.body.dataset.hasCode);
let welcome;

export function whenSignedIn(action) {
  welcome = action;
}

export function forgetCode() {
  hasCode = false;
}

export function showCodeForm() {
  draw({ back: hasCode || me() ? goHome : null }, document.importNode(byId("code-form").content, true));
}

export async function showRoll(group) {
  if (!hasCode) return showCodeForm();
  const { groups, names } = await ask(group === undefined ? "roll" : `roll?group=${encodeURIComponent(group)}`);
  const others = element(
    "div.others",
    button("button", words.otherCode, () => go("code")),
    withAttributes(element("a", words.projector), { href: "projector" })
  );
  if (!groups.length) return draw({ back: null }, element("h1", words.noNames), others);
  if (!names.length) {
    const choices = groups.map((name) => button("button", name || words.noGroup, telling(() => showRoll(name))));
    return draw({ back: null }, element("h1", words.yourGroup), element("div.groups", choices), others);
  }
  const choices = names.map((pupil) =>
    button("button.row", [face(pupil.avatar), element("bdi", pupil.name)], telling(() => choose(pupil, group)))
  );
  const back = groups.length > 1 ? goHome : null;
  draw({ back }, element("h1", words.yourName), element("div.list", choices), others);
}

async function choose(pupil, group) {
  try {
    welcome(await ask("sign-in", { pupil: pupil.id }));
  } catch (error) {
    if (error.status !== 428) throw error;
    askForPictures(pupil.name, telling(() => showRoll(group)), "sign-in", { pupil: pupil.id });
  }
}

// Tries to sign in, and returns the session or null. It is never sent again, since each wrong guess counts.
async function guess(path, body) {
  const session = await whileHere(tryOnce(null, path, body));
  if (session) welcome(session);
  return session;
}

// Shows the twelve pictures. The three that are tapped go to `path`, together with `body`.
function askForPictures(title, back, path, body) {
  let tapped = [];
  const dots = withAttributes(element("p.dots"), { role: "status" });
  function setTapped(places) {
    tapped = places;
    const shown = "●".repeat(tapped.length).padEnd(words.passwordLength, "○");
    const count = say("tapped", { count: tapped.length, total: words.passwordLength });
    fill(dots, withAttributes(element("span", shown), { role: "img", "aria-label": count }));
  }
  async function touch(place) {
    if (tapped.length === words.passwordLength) return;
    show("problem", "");
    screenChanged(); // A double tap must not enter the picture twice, and so waste a guess.
    setTapped([...tapped, place]);
    if (tapped.length < words.passwordLength) return;
    await guess(path, Object.assign({ pictures: tapped }, body)).catch(tell);
    setTapped([]);
  }
  const keys = words.pictures.map(([name, emoji], place) =>
    withAttributes(button("button", picture(emoji), () => touch(place)), { "aria-label": name })
  );
  setTapped([]);
  draw(
    { title, back },
    element("h1.centred", words.yourPictures),
    dots,
    element("div.pictures", keys),
    element("div.actions", button("button", words.notMe, back), button("button", words.erase, () => setTapped([])))
  );
}

// Signs in with the text that follows "#card=" in the QR code of a pupil's card. The browser's history keeps
// that link, so it is enough only the first time. Afterwards the pupil also taps their pictures.
export async function useCard(text) {
  const [, pupil, proof] = /^([0-9a-f]{32})\.([0-9a-f]{64})?$/.exec(text) || [];
  if (!proof) throw new Refusal(400, pupil ? words.cardNeedsCode : words.badCard);
  const key = `recreo.card.${pupil}`;
  const card = { pupil, proof, is_repeated: Boolean(stored(key)) };
  store(key, true);
  try {
    if (!(await guess("card", card))) throw new Refusal(400, words.badCard);
  } catch (error) {
    if (error.status !== 428) throw error;
    askForPictures("Recreo", goHome, "card", card);
  }
}
