// The projector's first screen: the way in, and the names as they arrive.

import { button, byId, element, fill, show, withAttributes, words } from "../shared/elements.js";
import { isGameOver } from "./connection.js";
import { face, rules } from "./pieces.js";

const REFRESH_MILLISECONDS = 5000;
const door = element("div.door.card");
const arrivals = element("div.arrivals");
const help = element("details.help.card");
const arrived = new Set();
let doors = [];
let chosen = 0;

export function lobby(game) {
  return element("div.columns", door, element("div", arrivals, help, game.teams && rules()));
}

// Returns whether anybody is new.
export function showArrivals(game, players) {
  const before = arrived.size;
  const names = (some) => element("ul.names", some.map(nameOf).reverse());
  const byTeam = (team, number) => [
    element("h2", team.name),
    names(players.filter((player) => player.team === number)),
  ];
  const lists = game.teams ? game.teams.flatMap(byTeam) : names(players);
  fill(arrivals, players.length ? lists : element("h1.muted", words.nobodyYet));
  return arrived.size > before;
}

function nameOf(player) {
  const kind = arrived.has(player.seat) ? "li" : "li.new";
  arrived.add(player.seat);
  return element(kind, face(player.face), element("bdi", player.name));
}

// It goes on asking, since the address changes when the teacher turns to a hotspot.
export async function watchDoors() {
  if (isGameOver()) return;
  const found = !document.hidden && await fetch("host/doors").then((response) => response.json()).catch(() => null);
  if (Array.isArray(found) && JSON.stringify(found) !== JSON.stringify(doors)) {
    doors = found;
    showDoor(0);
  }
  setTimeout(watchDoors, REFRESH_MILLISECONDS);
}

function showDoor(place) {
  chosen = place % doors.length;
  const { address, code, qr, isUnreachable } = doors[chosen];
  fill(door, qrCode(qr), element("p", words.scan), element("p.address", address), element("p.code", code));
  show("door", `${address} · ${code}`);
  byId("door").hidden = door.isConnected;
  fill(
    help,
    element(isUnreachable ? "summary.problem" : "summary", isUnreachable ? words.unreachable : words.help),
    element("ol", words.checks.map((text) => element("li", text))),
    doors.length > 1 && button("button", words.otherAddress, () => showDoor(chosen + 1))
  );
  help.open = help.open || isUnreachable;
}

function qrCode(rows) {
  const size = rows.length;
  const canvas = withAttributes(element("canvas"), {
    width: size, height: size, role: "img", "aria-label": words.qr,
  });
  const context = canvas.getContext("2d");
  rows.forEach((row, y) => {
    [...row].forEach((module, x) => {
      context.fillStyle = module === "1" ? "black" : "white";
      context.fillRect(x, y, 1, 1);
    });
  });
  return canvas;
}
