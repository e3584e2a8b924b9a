/** The cards' faces and the partners' signs. Each set is one download of SVG drawings. */
import { make } from "./dom.js";

/** @type {Map<string, Record<string, string>>} */
const sets = new Map();
/** @type {Record<string, string>} */
let pictures = {};

/** @type {Record<string, string>} */
let names = {};

/** @param {Record<string, string>} cardNames */
export function nameCards(cardNames) {
  names = cardNames;
}

/** @param {string} deck Makes this the deck that `picture` draws from. */
export async function useDeck(deck) {
  while (!sets.has(deck)) {
    try {
      const response = await fetch(new URL(`${deck}.json`, import.meta.url));
      // After an upgrade this page's version is no longer served.
      if (response.status === 404) location.reload();
      const drawings = Object.entries(await response.json());
      sets.set(deck, Object.fromEntries(drawings.map(([name, svg]) => [name, addressOf(svg)])));
    } catch {
      await new Promise((resume) => setTimeout(resume, 500));
    }
  }
  pictures = sets.get(deck) ?? {};
}

/** @param {string} svg */
function addressOf(svg) {
  const address = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  new Image().src = address; // parsed now, so that a card is not blank as it begins to move
  return address;
}

/**
 * @param {string} name
 * @param {string} classes
 */
export function picture(name, classes) {
  return Object.assign(make("img", classes), { src: pictures[name], alt: "", draggable: false });
}

/**
 * @param {import("./types.js").Face} face
 * @param {boolean} small Only a large rank and suit, for sizes at which pips cannot be counted.
 */
export function card(face, small = false) {
  const image = picture(face ? face + (small ? "-small" : "") : "back", "card");
  image.alt = names[face ?? ""] ?? "";
  image.dataset.card = face ?? "";
  return image;
}
