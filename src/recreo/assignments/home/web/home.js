// Leads a pupil through the file for home. Until it has started, the plain worksheet shows.
import { button, byId, element, showScreen, words } from "../../../exercises/web/elements.js";
import { setUpSound } from "../../../exercises/web/sound.js";
import { again, code, who } from "./handing_in.js";
import { practiceQuestion, verdict } from "./practice.js";
import { review, testQuestion } from "./test.js";
import { keep, progress, work } from "./work.js";

let screensShown = 0;
let isKept = true;

function start() {
  return [
    element("h2", "Recreo"),
    element("h1", work.name),
    work.instructions && element("p.card", work.instructions),
    element("p", work.isTest ? words.aboutTest : words.aboutPractice),
    element("p", words.aboutCode),
    work.lastDay && element("p", work.lastDay),
    !isKept && element("p.problem", words.notKept),
    button("button.primary", words.start, () => go("question")),
  ];
}

const SCREENS = { start, question: work.isTest ? testQuestion : practiceQuestion, review, verdict, who, code, again };

function go(screen, changes) {
  isKept = keep(Object.assign({ screen }, changes));
  screensShown += 1;
  showScreen(screensShown, () => SCREENS[screen](go));
}

window.addEventListener("beforeunload", (event) => {
  if (isKept || progress.code || ![...progress.given, ...progress.stepsPassed].some(Boolean)) return;
  event.preventDefault();
  event.returnValue = words.notKept;
});

if (!work.isTest) setUpSound((name) => work.sounds[name]);
byId("screen").hidden = false;
go(progress.screen in SCREENS ? progress.screen : "start");
byId("worksheet").hidden = true;
