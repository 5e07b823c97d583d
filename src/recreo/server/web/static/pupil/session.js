// Who is signed in at this browser. The page keeps the pass, so signing out needs no connection.

const KEY = "recreo.pupil";

// A browser may refuse to store anything. Things then last only as long as the page.
export function stored(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

export function store(key, value) {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

let current = stored(KEY);

// Returns the pupil's id, avatar and pass, or null.
export function me() {
  return current;
}

export function setSession(session) {
  current = session;
  store(KEY, session);
}

// An answer that arrives after its pupil has left must not sign them in again.
export function renewSession(session, changes) {
  if (session !== current) return;
  Object.assign(current, changes);
  if (isStoredAsCurrent()) store(KEY, current);
}

function isStoredAsCurrent() {
  return (stored(KEY) || {}).signOutToken === (current || {}).signOutToken;
}

// Calls it when another tab has signed in or out.
export function whenChangedElsewhere(changed) {
  const check = () => {
    if (isStoredAsCurrent()) return;
    current = stored(KEY);
    changed();
  };
  window.addEventListener("storage", check);
  window.addEventListener("pageshow", (event) => event.persisted && check());
}
