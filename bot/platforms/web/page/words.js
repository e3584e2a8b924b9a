/** The page's own few words, which the server sends in the reader's language. */

/** @type {Record<string, string>} */
let words = {};

/** @param {string} name */
export function word(name) {
  return words[name];
}

/** @param {import("./types.js").Welcome} welcome */
export function learnWords(welcome) {
  words = welcome.words;
  document.documentElement.lang = welcome.language;
  for (const element of document.querySelectorAll("[data-word]")) {
    element.ariaLabel = word(element.getAttribute("data-word") ?? "");
  }
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = word(element.getAttribute("data-text") ?? "");
  }
}
