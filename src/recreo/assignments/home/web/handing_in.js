// The last screens: the pupil says who they are, and gets the code to send.
import { button, element, fill, say, show, withAttributes, words } from "../../../exercises/web/elements.js";
import { screenChanged } from "../../../exercises/web/taps.js";
import { codeFor, today } from "./code.js";
import { assignment, answerLines, freshProgress, progress } from "./progress.js";
import { withToucan } from "./question.js";

const imageOf = ({ source }, alt) => withAttributes(element("img"), { src: source, alt });

function complain(text) {
  show("problem", text);
  window.scrollTo(0, 0);
}

// The screen that asks for the pupil's list number and pictures, and makes the code.
export function who(go) {
  let chosen = [];
  const field = withAttributes(element("input"), { inputmode: "numeric", maxlength: 4, autocomplete: "off" });
  field.value = progress.number;
  field.addEventListener("input", () => { progress.number = field.value; });
  const slots = withAttributes(element("div.chosen"), { "aria-live": "polite" });
  function choose(places) {
    screenChanged(); // A double tap must not enter a picture twice.
    chosen = places.slice(0, assignment.passwordLength);
    fill(slots, Array.from({ length: assignment.passwordLength }, (_, at) => {
      const picture = assignment.pictures[chosen[at]];
      return element("span", picture && imageOf(picture, picture.name));
    }), button("button", words.erase, () => choose([])));
  }
  function finish(pictures) {
    if (!/^\d{1,4}$/.test(field.value.trim())) return complain(words.needsNumber);
    if (pictures === chosen && chosen.length < assignment.passwordLength) return complain(words.tapPictures);
    const number = Number(field.value);
    const day = progress.code ? progress.day : today(); // A corrected code keeps the first one's date.
    const code = codeFor(assignment, { run: progress.run, day, lines: answerLines(), number, pictures });
    return go("code", { number: String(number), day, code });
  }
  choose([]);
  const keys = assignment.pictures.map((picture, place) => (
    button("button", [imageOf(picture, ""), picture.name], () => choose([...chosen, place]))
  ));
  const before = assignment.isTest ? "review" : progress.order.length && "question";
  const back = progress.code ? "code" : before;
  return [
    element("h1", words.who),
    element("label", words.listNumber, field),
    element("p", words.tapPictures),
    element("div.password", keys),
    slots,
    assignment.isTest && !progress.code && element("p.muted", words.noChanges),
    button("button.primary", words.makeCode, () => finish(chosen)),
    !assignment.allHavePictures && button("button", words.noPictures, () => finish([])),
    back && button("button", words.back, () => go(back)),
  ];
}

// The screen that shows the code, with buttons to copy and share it.
export function code(go) {
  const box = withAttributes(element("textarea", progress.code), { readonly: "", rows: 5, "aria-label": words.code });
  const status = withAttributes(element("p"), { role: "status" });
  const tell = (isCopied) => { status.textContent = isCopied ? words.copied : words.copyByHand; };
  // execCommand goes first, since only a page that counts as secure has navigator.clipboard.
  function copy() {
    box.focus();
    box.setSelectionRange(0, box.value.length);
    const isCopied = document.execCommand("copy");
    if (isCopied || !navigator.clipboard) tell(isCopied);
    else navigator.clipboard.writeText(progress.code).then(() => tell(true), () => tell(false));
  }
  const share = () => navigator.share({ text: progress.code }).catch((error) => error.name === "AbortError" || copy());
  return [
    withToucan(element("h1", words.codeTitle)),
    element("p", say("codeAbout", { number: /-(\d+)-/.exec(progress.code)[1] })),
    box,
    element("div.buttons", button("button.primary", words.copy, copy),
      navigator.share && button("button.primary", words.share, share)),
    status,
    !assignment.isTest && progress.order.length && button("button", words.goOn, () => go("question", { code: "" })),
    button("button", words.correct, () => go("who")),
    button("button", words.again, () => go("again")),
  ];
}

// The screen that asks before erasing everything, so that somebody else can start.
export function again(go) {
  return [
    element("h1", words.againTitle),
    element("p", words.againAbout),
    button("button.primary", words.back, () => go("code")),
    button("button", words.eraseAll, () => go("start", freshProgress())),
  ];
}
