// The parts that the projector and the phones both show.

import { inListLanguage, takePicturesFrom } from "../shared/answering.js";
import { element, say, withAttributes, withVariables, words } from "../shared/elements.js";

const STATIC = document.body.dataset.static;
const SMALLEST_TILE = 0.55;

takePicturesFrom({ emoji: (file) => `${STATIC}/shared/emoji/${file}` });

export function face(name, kind = "img.face") {
  return withAttributes(element(kind), { src: `../../static/avatars/${name}.svg`, alt: "" });
}

export function tiles({ question, answer }) {
  const pattern = answer ? [...answer.text.toUpperCase()] : question.pattern;
  const justPlayed = question.lastLetters.map((played) => played.letter);
  const groups = [[]];
  for (const sign of pattern) {
    const group = groups[groups.length - 1];
    if (sign === " ") groups.push([]);
    else group.push(element(justPlayed.includes(sign) ? "span.tile.new" : "span.tile", sign));
  }
  const made = element("div.tiles", groups.map((group) => element("span", group)));
  const spelt = pattern.map((sign) => sign || words.blank).join(", ");
  withAttributes(made, { role: "img", "aria-label": say("pattern", { pattern: spelt }) });
  const longest = Math.max(...groups.map((group) => group.length));
  // A saying takes more lines, rather than letters too small to read.
  const size = Math.max(SMALLEST_TILE, Math.min(1, 7.8 / longest, Math.sqrt(18 / pattern.length)));
  return withVariables(made, { size });
}

export function playedLetters({ question, teams }) {
  const items = question.lastLetters.map(({ team, letter, points }) =>
    element(
      points ? "li.is-right" : "li.is-wrong",
      withAttributes(face(teams[team].face), { alt: teams[team].name }),
      `${letter || words.wholeWord} ${points ? `+${points}` : "✗"}`
    )
  );
  return element("ul.played", items);
}

export function rules() {
  const items = words.rules.map((text) => element("li", text));
  return element("section.rules.card", element("h2", words.howToPlay), element("ul", items));
}

export function wordsToRevise(list) {
  const items = list.map((word) =>
    element("li", inListLanguage(element("b", word.text)), word.hint && ` · ${word.hint}`)
  );
  const heading = element("h2", list.length ? words.toRevise : words.nothingToRevise);
  return element("section.card.revise", heading, element("ul", items));
}
