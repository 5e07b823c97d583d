// The teacher's list of players, over the projector's page.

import { button, byId, element, fill, say, withAttributes, words } from "../shared/elements.js";
import { face } from "./pieces.js";

let listed;

export function isListOpen() {
  return !byId("players").hidden;
}

export function openList() {
  byId("players").hidden = false;
  byId("close-players").focus();
}

export function closeList() {
  byId("players").hidden = true;
}

export function listPlayers(game, { players, barred }, order) {
  const key = JSON.stringify([players, barred]);
  if (key === listed) return;
  listed = key;
  const act = (text, player, action) =>
    withAttributes(button("button", text, action), { "aria-label": `${text}: ${player.name}` });
  const line = (kind, player, ...controls) => element(kind, face(player.face), element("bdi", player.name), controls);
  const playing = (player) => {
    const { seat, team } = player;
    return line(
      "li",
      player,
      game.teams && act(words.nextTeam, player, () => order("next_team", { seat, team })),
      player.isFree ? element("span.muted", words.isFree) : act(words.free, player, () => order("free", { seat })),
      act(words.rename, player, () => rename(player, order)),
      act(words.remove, player, () => remove(player, order))
    );
  };
  const removed = (player) =>
    line("li.is-barred", player, act(words.readmit, player, () => order("readmit", { seat: player.seat })));
  const byName = [...players].sort((first, second) => first.name.localeCompare(second.name, "es"));
  const items = [...byName.map(playing), ...barred.map(removed)];
  const list = byId("players").querySelector("ul");
  const { scrollTop } = list;
  fill(list, items.length ? items : element("li", words.nobodyYet));
  list.scrollTop = scrollTop;
  if (isListOpen() && document.activeElement === document.body) byId("close-players").focus();
}

function rename({ seat, name }, order) {
  const typed = prompt(words.rename, name);
  if (typed) order("rename", { seat, name: typed });
}

function remove({ seat, name, isUnproven }, order) {
  if (confirm(`${say("confirmRemove", { name })} ${isUnproven ? words.nameIsFreed : ""}`)) order("remove", { seat });
}

byId("close-players").addEventListener("click", closeList);
document.addEventListener("keydown", (event) => event.key === "Escape" && closeList());
document.addEventListener("focusin", (event) => {
  if (isListOpen() && !byId("players").contains(event.target)) byId("close-players").focus();
});
