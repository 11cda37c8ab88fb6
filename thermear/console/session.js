// Who is signed in. The token lasts as long as the tab, and never stays in the address bar.

const KEY = "thermear-token";

export const token = () => sessionStorage.getItem(KEY);

export function signIn(newToken) {
  sessionStorage.setItem(KEY, newToken);
  dispatchEvent(new CustomEvent("session"));
}

export function signOut(reason) {
  if (!token()) return;
  sessionStorage.removeItem(KEY);
  dispatchEvent(new CustomEvent("session", { detail: reason }));
}

/** Says whether the address held one. */
export function signInFromLink() {
  const linked = new URLSearchParams(location.hash.slice(1)).get("token");
  if (linked === null) return false;
  history.replaceState(null, "", location.pathname);
  signIn(linked);
  return true;
}
