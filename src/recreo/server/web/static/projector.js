// Refreshes the projector's board of rankings, or sends the class code that the address carries.
"use strict";

const REFRESH_MILLISECONDS = 2000;
const board = document.getElementById("board");
let shown = "";

async function refresh() {
  let isOnline = false;
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), 10000);
  try {
    const response = await fetch("board" + location.search, { signal: stop.signal });
    if (response.status === 401) location.reload(); // the code has changed
    isOnline = response.ok;
    const html = await response.text(); // escaped by the server's templates
    if (isOnline && html !== shown) board.innerHTML = shown = html;
  } catch {
    isOnline = false;
  }
  clearTimeout(timer);
  document.getElementById("offline").hidden = isOnline;
  setTimeout(refresh, REFRESH_MILLISECONDS);
}

if (board) {
  setTimeout(refresh, REFRESH_MILLISECONDS);
} else if (location.hash && document.getElementById("code")) {
  // The teacher's window passes the code here, where no log keeps it.
  document.getElementById("code").value = location.hash.slice(1);
  history.replaceState(null, "", "projector");
  document.querySelector("form").submit();
}
