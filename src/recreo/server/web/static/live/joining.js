// The screen on which a phone joins a game: with a name from the roll and its pictures, or with a typed name.

import { me } from "../pupil/session.js";
import { picture } from "../shared/answering.js";
import { button, byId, element, fill, say, show, withAttributes, words } from "../shared/elements.js";
import { holdTaps, screenChanged } from "../shared/taps.js";
import { post, postUntilHeard } from "./connection.js";

const PICTURES_NEEDED = 428;
const MAY_BE_LISTED = 409;
const PASSWORD_LENGTH = 3;

function plain(text) {
  return text.normalize("NFD").replace(/[\u0300-\u036f]/g, "").toLowerCase();
}

// Returns the request to join as that pupil. One who is signed in at this browser is not asked for pictures.
function asListed(pupil) {
  return { pupil, pupils_pass: me() ? me().pass : "" };
}

export function joiningScreen(roll) {
  const label = roll.length ? words.findName : words.name;
  const field = withAttributes(element("input"), {
    placeholder: label, "aria-label": label, maxlength: 40, autocomplete: "off",
  });
  const asGuest = element(roll.length ? "button" : "button.primary", words.enter);
  const listed = element("div.roll");
  const form = element("form", field, listed, asGuest);
  const screen = [element("h1", words.who), form];
  let found = [];
  let warnedOf = null; // The server said that this typed name resembles one on the roll.

  async function join(joining, listedName) {
    const refusal = await postUntilHeard("join", joining);
    if (refusal && refusal.status === PICTURES_NEEDED) askForPictures(joining.pupil, listedName, screen);
    else if (refusal) show("problem", refusal.message);
    if (refusal && refusal.status === MAY_BE_LISTED) {
      warnedOf = joining.name;
      filter();
    }
    if (refusal) holdTaps();
    window.scrollTo(0, 0);
  }

  function filter() {
    const typed = field.value.trim();
    const parts = plain(typed).split(/[\s,]+/);
    const isWarned = field.value === warnedOf;
    found = roll.filter(([, name]) => parts[isWarned ? "some" : "every"]((part) => plain(name).includes(part)));
    fill(listed, found.map(([pupil, name]) => button("button", name, () => join(asListed(pupil), name))));
    asGuest.hidden = roll.length > 0 && !typed;
    if (roll.length) asGuest.textContent = isWarned ? words.enterAsGuest : say("enterAs", { name: typed });
  }

  field.addEventListener("input", filter);
  // Enter must not make a guest of a pupil who was looking for their name.
  field.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && found.length) {
      event.preventDefault();
      listed.firstChild.focus();
    }
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    join({ name: field.value, is_guest: field.value === warnedOf });
  });
  filter();
  return screen;
}

function askForPictures(pupil, listedName, earlierScreen) {
  const dots = element("p.dots");
  const touched = [];

  function showDots() {
    dots.textContent = "●".repeat(touched.length).padEnd(PASSWORD_LENGTH, "○");
  }

  async function touch(place) {
    if (touched.length === PASSWORD_LENGTH) return;
    screenChanged(); // A double tap must not enter the picture twice, and so waste a guess.
    touched.push(place);
    showDots();
    if (touched.length < PASSWORD_LENGTH) return;
    const refusal = await post("join", { pupil, pictures: touched });
    if (refusal) show("problem", refusal.message);
    erase();
  }

  function erase() {
    touched.splice(0);
    showDots();
  }

  const pictures = words.pictures.map(([name, emoji], place) =>
    withAttributes(button("button", picture(emoji), () => touch(place)), { "aria-label": name })
  );
  const heading = withAttributes(element("h1", words.touchPictures), { tabindex: -1 });
  const back = button("button", words.back, () => {
    show("problem", "");
    fill(byId("screen"), earlierScreen);
  });
  showDots();
  show("problem", "");
  const buttons = element("div.pair", back, button("button", words.erase, erase));
  fill(byId("screen"), element("h2", listedName), heading, dots, element("div.pictures", pictures), buttons);
  heading.focus();
}
