// The projector's first screen: the address and QR code for joining, and the players as they arrive.

import { button, byId, element, fill, show, withAttributes, words } from "../shared/elements.js";
import { isGameOver } from "./connection.js";
import { face, rules } from "./pieces.js";

const REFRESH_MILLISECONDS = 5000;
const addressCard = element("div.door.card");
const arrivals = element("div.arrivals");
const help = element("details.help.card");
const arrived = new Set();
let addresses = [];
let chosen = 0;

export function lobby(game) {
  return element("div.columns", addressCard, element("div", arrivals, help, game.teams && rules()));
}

// Lists the players who have joined. Returns whether any of them is new.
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

// Fetches the addresses for joining every few seconds, since they change if the teacher turns on a hotspot.
export async function watchAddresses() {
  if (isGameOver()) return;
  const found = !document.hidden && await fetch("host/addresses").then((response) => response.json()).catch(() => null);
  if (Array.isArray(found) && JSON.stringify(found) !== JSON.stringify(addresses)) {
    addresses = found;
    showAddress(0);
  }
  setTimeout(watchAddresses, REFRESH_MILLISECONDS);
}

function showAddress(place) {
  chosen = place % addresses.length;
  const { address, code, qr, isUnreachable } = addresses[chosen];
  fill(addressCard, qrCode(qr), element("p", words.scan), element("p.address", address), element("p.code", code));
  show("door", `${address} · ${code}`);
  byId("door").hidden = addressCard.isConnected;
  fill(
    help,
    element(isUnreachable ? "summary.problem" : "summary", isUnreachable ? words.unreachable : words.help),
    element("ol", words.checks.map((text) => element("li", text))),
    addresses.length > 1 && button("button", words.otherAddress, () => showAddress(chosen + 1))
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
