// Keeps the signed-in pupil's session in this browser's storage, where all its tabs share it.

const KEY = "recreo.pupil";

// Returns the JSON value stored under `key`, or null. A browser may refuse all storage.
export function stored(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

// Stores a JSON value, or with null removes it. Returns false if the browser refuses.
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

// Returns the signed-in pupil's id, avatar, pass and sign-out token, or null.
export function me() {
  return current;
}

export function setSession(session) {
  current = session;
  store(KEY, session);
}

// Updates the session, unless it has ended: a late response must not sign its pupil in again.
export function renewSession(session, changes) {
  if (session !== current) return;
  Object.assign(current, changes);
  if (isStoredAsCurrent()) store(KEY, current);
}

function isStoredAsCurrent() {
  return (stored(KEY) || {}).signOutToken === (current || {}).signOutToken;
}

// Calls `changed` when another tab signs a pupil in or out.
export function whenChangedElsewhere(changed) {
  const check = () => {
    if (isStoredAsCurrent()) return;
    current = stored(KEY);
    changed();
  };
  window.addEventListener("storage", check);
  window.addEventListener("pageshow", (event) => event.persisted && check());
}
