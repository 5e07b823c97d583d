// Signs a pupil in. They give the class code, their group and their name, or scan their card, and then tap three
// pictures. Each step has its own address, so that the browser's Back goes to the step before.

import { picture } from "../shared/answering.js";
import { button, byId, element, fill, say, show, withAttributes, words } from "../shared/elements.js";
import { screenChanged } from "../shared/taps.js";
import { draw, face, go, goHome, stepBack, tell } from "./frame.js";
import { Refusal, ask, tryOnce, whileHere } from "./server.js";
import { me } from "./session.js";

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

// Here and below, `group` is a group's name as it is written in an address.
function rollOf(group) {
  return ask(group === undefined ? "roll" : `roll?group=${group}`);
}

export async function showRoll(group) {
  if (!hasCode) return showCodeForm();
  const { groups, names } = await rollOf(group);
  const others = element(
    "div.others",
    button("button", words.otherCode, () => go("code")),
    withAttributes(element("a", words.projector), { href: "projector" })
  );
  if (!groups.length) return draw({ back: null }, element("h1", words.noNames), others);
  if (!names.length) {
    const choices = groups.map((name) =>
      button("button", name || words.noGroup, () => go(`group/${encodeURIComponent(name)}`))
    );
    return draw({ back: null }, element("h1", words.yourGroup), element("div.groups", choices), others);
  }
  const choices = names.map((pupil) =>
    button("button.row", [face(pupil.avatar), element("bdi", pupil.name)], () => go(`name/${group || ""}/${pupil.id}`))
  );
  const back = groups.length > 1 ? stepBack : null;
  draw({ back }, element("h1", words.yourName), element("div.list", choices), others);
}

export async function useName(group = "", id = "") {
  if (!hasCode) return showCodeForm();
  const pupil = (await rollOf(group)).names.find((listed) => listed.id === id);
  return pupil ? signIn(pupil.name, stepBack, "sign-in", { pupil: id }) : goHome();
}

// Takes the text that follows "#card=" in the QR code of a pupil's card.
export function useCard(text) {
  const [, pupil, tag] = /^([0-9a-f]{32})\.([0-9a-f]{16})$/.exec(text) || [];
  if (!pupil) throw new Refusal(400, words.badCard);
  return signIn("Recreo", goHome, "card", { pupil, tag });
}

// Asks for the pictures of the pupil whom `body` names. If the teacher has turned them off, it signs them in at once.
async function signIn(title, back, path, body) {
  try {
    welcome(await ask(path, body));
  } catch (error) {
    if (error.status !== 428) throw error;
    askForPictures(title, back, path, body);
  }
}

// Tries to sign in with some pictures. The request is never sent again, since each wrong guess counts.
async function guess(path, body) {
  const session = await whileHere(tryOnce(null, path, body));
  if (session) welcome(session);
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
