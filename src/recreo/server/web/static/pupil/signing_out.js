// Tells the server that a session has ended, so that no copy of its pass works any more.
//
// With no connection, the session's sign-out token waits in this browser, even through a reload.
// The token can only end the session, so it is safe to leave on a shared tablet.

import { pause, tryOnce } from "./server.js";
import { store, stored, storedKeys } from "./session.js";

const PREFIX = "recreo.sign-out.";

export function reportSignOut({ signOutToken }) {
  store(PREFIX + signOutToken, signOutToken);
  sendToken(signOutToken);
}

// Sends the tokens that an earlier page in this browser could not deliver.
export function reportEarlierSignOuts() {
  storedKeys().filter((key) => key.startsWith(PREFIX)).map(stored).forEach(sendToken);
}

async function sendToken(token) {
  const isFinal = (refusal) => refusal.status < 500;
  while (!(await tryOnce(null, "sign-out", { token }).catch(isFinal))) await pause();
  store(PREFIX + token, null);
}
