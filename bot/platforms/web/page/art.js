/** The cards' faces and the partners' signs. Each deck is one download of SVG drawings. */
import { make } from "./dom.js";

/** @typedef {Record<string, string>} Drawings */

const PARSE_EVERY = 40; // milliseconds

// Both are fetched while the socket is still opening, before it is known which is wanted.
/** @type {Record<string, Promise<Drawings>>} */
const decks = { italian: download("italian"), french: download("french") };
/** @type {Drawings} */
let drawings = {};
/** @type {Map<string, HTMLImageElement>} By drawing. Keeping one keeps its drawing parsed. */
const parsed = new Map();
/** @type {Record<string, string>} */
let names = {};

/**
 * @param {string} deck
 * @returns {Promise<Drawings>}
 */
async function download(deck) {
  for (;;) {
    try {
      const response = await fetch(new URL(`${deck}.json`, import.meta.url));
      // After an upgrade this page's version is no longer served.
      if (response.status === 404) location.reload();
      return await response.json();
    } catch {
      await new Promise((resume) => setTimeout(resume, 500));
    }
  }
}

/** @param {string} deck Makes this the deck that `picture` draws from. */
export async function useDeck(deck) {
  const wanted = await decks[deck];
  if (wanted === drawings) return;
  drawings = wanted;
  // One at a time, so that no card is blank as it begins to move, and no touch has to wait.
  Object.values(wanted).forEach((svg, n) =>
    setTimeout(() => addressOf(svg), 300 + n * PARSE_EVERY)
  );
}

/** @param {Record<string, string>} cardNames */
export function nameCards(cardNames) {
  names = cardNames;
}

/** @param {string} svg */
function addressOf(svg) {
  const image = parsed.get(svg) ?? new Image();
  image.src ||= URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  parsed.set(svg, image);
  return image.src;
}

/**
 * @param {string} name
 * @param {string} classes
 */
export function picture(name, classes) {
  const src = addressOf(drawings[name]);
  return Object.assign(make("img", classes), { src, alt: "", draggable: false });
}

/**
 * @param {import("./types.js").Face} face
 * @param {boolean} small Only a large rank and suit, for sizes at which pips cannot be counted.
 */
export function card(face, small = false) {
  const image = picture(face ? face + (small ? "-small" : "") : "back", "card");
  image.alt = names[face ?? ""] ?? "";
  return image;
}
