// What a pupil sees first.

import { element, say, words } from "../shared/elements.js";
import { draw, face, go, tile } from "./frame.js";
import { ask } from "./server.js";

export async function showHome() {
  const who = await ask("me");
  draw(
    { back: null },
    element("div.hello", face(who.avatar), element("h1", say("hello", who))),
    tile({ name: words.live, status: words.aboutLive, icon: "🚀" }, () => go("code")),
    element("p.muted.centred", words.onTheDesktop)
  );
}
