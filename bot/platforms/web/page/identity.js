/** Who is at this page, and at which table. */
import { keep, recall } from "./storage.js";

const PASSES_KEPT = 3;

// What proves a person comes after the "#", which a browser sends to no server. It is taken out
// of the address at once, so that copying the address shares the table and not the seat.
const fragment = new URLSearchParams(location.hash.slice(1));
history.replaceState(null, "", location.pathname);
for (const name of ["tgWebAppData", "tgWebAppVersion"]) {
  const value = fragment.get(name);
  if (value) keep("sessionStorage", name, value);
}
if (fragment.has("key") || fragment.has("tgWebAppData")) keep("sessionStorage", "pass", "");
addEventListener("hashchange", () => location.reload());

let key = fragment.get("key") ?? "";

/** The first message of a socket. */
export function hello() {
  const own = recall("sessionStorage", "pass");
  const initData = recall("sessionStorage", "tgWebAppData");
  return {
    type: "hello",
    version: document.querySelector("meta[name=version]")?.getAttribute("content"),
    code: location.pathname.split("/")[2] ?? "",
    key,
    init_data: own ? "" : initData,
    passes: own ? [own] : initData ? [] : keptPasses(),
    language: navigator.language,
    visible: !document.hidden,
  };
}

/**
 * A tab stays one person. The browser keeps a few, so that a personal link opened in a guest's
 * browser does not cost the guest their seat.
 * @param {import("./types.js").Welcome} welcome
 */
export function welcomed({ pass, keep: lasts, same_socket }) {
  key = "";
  if (same_socket && !pass) return;
  keep("sessionStorage", "pass", pass);
  if (pass && lasts) {
    const passes = [...new Set([pass, ...keptPasses()])].slice(0, PASSES_KEPT);
    keep("localStorage", "passes", passes.join(" "));
  }
}

/** @param {string} code */
export function movedTo(code) {
  const path = `/t/${code}`;
  if (code && location.pathname !== path) history.replaceState(null, "", path);
}

function keptPasses() {
  return recall("localStorage", "passes").split(" ").filter(Boolean);
}
