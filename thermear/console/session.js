// Who is signed in. The token lasts as long as the tab, and never stays in the address bar.

const KEY = "thermear-token";

export const session = {
  /** The server's latest /api/status. */
  status: null,
  get token() {
    return sessionStorage.getItem(KEY);
  },
  get isAdmin() {
    return this.status?.caller.role === "admin";
  },
};

export function signIn(token) {
  sessionStorage.setItem(KEY, token);
  dispatchEvent(new CustomEvent("session"));
}

export function signOut(reason) {
  if (!session.token) return;
  sessionStorage.removeItem(KEY);
  dispatchEvent(new CustomEvent("session", { detail: reason }));
}

/** Says whether the address held one. */
export function signInFromLink() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (token === null) return false;
  history.replaceState(null, "", location.pathname);
  signIn(token);
  return true;
}
