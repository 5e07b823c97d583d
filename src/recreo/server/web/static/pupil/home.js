// A pupil's first screen: their assignments, and what else they may do.

import { element, say, words } from "../shared/elements.js";
import { draw, face, go, tell, tile } from "./frame.js";
import { delivered } from "./outbox.js";
import { startPractice } from "./practice.js";
import { Refusal, ask } from "./server.js";
import { me, renewSession } from "./session.js";

const MOST_NOT_DUE = 3; // Older assignments are folded away.
const KINDS = {
  practice: { icon: "📚", open: (id) => startPractice("work", id) },
  test: { icon: "✏️", open: (id) => go(`test/${id}`) },
  results: { icon: "🏅", open: (id) => go(`results/${id}`) },
  desktop: { icon: "💻", open: () => tell(new Refusal(400, words.onlyOnTheDesktop)) },
};

function assignmentTile(assignment) {
  const { icon, open } = KINDS[assignment.kind];
  return tile(Object.assign({ icon }, assignment), () => open(assignment.id));
}

function freeTiles({ due }) {
  const review = { name: words.review, status: say("due", { count: due }), icon: "🧠", isDue: true };
  return [
    due > 0 && tile(review, () => startPractice("review")),
    tile({ name: words.exercises, status: words.aboutExercises, icon: "🧩" }, () => go("themes")),
    tile({ name: words.hangman, status: words.aboutHangman, icon: "🎈" }, () => go("ahorcado")),
  ];
}

export async function showHome() {
  draw({ back: null }); // So a pupil can sign out while there is no connection.
  await delivered("");
  const view = await ask("home");
  renewSession(me(), { avatar: view.avatar });
  const tiles = view.work.map(assignmentTile);
  const earlier = tiles.splice(view.work.filter((assignment) => assignment.isDue).length + MOST_NOT_DUE);
  const live = tile({ name: words.live, status: words.aboutLive, icon: "🚀" }, () => go("code"));
  draw(
    { back: null },
    element("div.hello", face(view.avatar), element("h1", say("hello", view))),
    element("h2", words.myWork),
    tiles.length ? element("div.list", tiles) : element("p.muted", words.noWork),
    earlier.length > 0 && element("details", element("summary", words.earlierWork), element("div.list", earlier)),
    element("h2", words.more),
    view.limit && element("p.note", view.limit),
    element("div.list", view.limit ? [] : freeTiles(view), live),
    element("p.muted.centred", words.onTheDesktop)
  );
}
