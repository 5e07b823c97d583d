// Leads a pupil through the file for home. Until it has started, the plain worksheet shows.
import { button, byId, element, showScreen, words } from "../../../exercises/web/elements.js";
import { setUpSound } from "../../../exercises/web/sound.js";
import { again, code, who } from "./handing_in.js";
import { practiceQuestion, verdict } from "./practice.js";
import { withToucan } from "./question.js";
import { review, testQuestion } from "./test.js";
import { assignment, keep, progress } from "./progress.js";

let screensShown = 0;
let isKept = true;

function start() {
  return [
    element("h2", "Recreo"),
    withToucan(element("h1", assignment.name)),
    assignment.instructions && element("p.card", assignment.instructions),
    element("p", assignment.isTest ? words.aboutTest : words.aboutPractice),
    element("p", words.aboutCode),
    assignment.lastDay && element("p", assignment.lastDay),
    !isKept && element("p.problem", words.notKept),
    button("button.primary", words.start, () => go("question")),
  ];
}

const question = assignment.isTest ? testQuestion : practiceQuestion;
const SCREENS = { start, question, review, verdict, who, code, again };

// Stores the changes to the progress, and shows the screen with that name.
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

if (!assignment.isTest) setUpSound((name) => assignment.sounds[name]);
byId("screen").hidden = false;
go(progress.screen in SCREENS ? progress.screen : "start");
byId("worksheet").hidden = true;
