// For those who come without the link.

import { el } from "../dom.js";
import { field, form } from "../parts/forms.js";
import { notice } from "../parts/panels.js";
import { signIn } from "../session.js";

export function signInPage(reason) {
  return el(
    "main.sign-in",
    el("img", { src: "console/icon.svg", alt: "" }),
    el("h1", "Thermear"),
    el("p", "Open the link that ", el("code", "thermear serve"), " printed, or paste a token."),
    form(
      ({ token }) => signIn(token.trim()),
      field("Token", { name: "token", type: "password", required: true, autofocus: true }),
      el("button.primary", "Sign in"),
      reason && notice("bad", reason),
    ),
  );
}
