/** All that lies still on the table: the score, the card that rules the hand, the trick, a banner. */
import { card } from "./art.js";
import { byId, fill, make } from "./dom.js";
import { isStill } from "./motion.js";
import { slots } from "./seats.js";
import { sound } from "./sounds.js";

/** @typedef {import("./types.js").Scene} Scene */

const TRICK_MARKS = /** @type {Record<string, string>} */ ({ won: "✓", lost: "✕", tied: "=" });
const CONFETTI = ["#ffd45c", "#3f9bff", "#ff9124", "#fff8e6", "#ee3a58"];

/** @param {Scene | null} scene */
export function drawFelt(scene) {
  byId("felt").dataset.mood = scene?.mood ?? "calm";
  fill(byId("scores"), scene?.scores.length ? scene.scores : scene?.title, () => scores(scene));
  fill(byId("showcase"), [scene?.showcase, scene?.deck], () => showcase(scene?.showcase));
  fill(byId("stake"), [scene?.stake, scene?.chip], () => [
    scene?.stake
      ? make("p", "raised", make("span", "", scene.stake.word), make("b", "", scene.stake.figure))
      : Boolean(scene?.chip) && make("p", "chip", scene?.chip ?? ""),
  ]);
  const last = scene?.last_trick;
  byId("last-trick").hidden = !last;
  fill(
    byId("last-trick"),
    [last, scene?.deck],
    () => (last?.plays ?? []).map(([, face]) => card(face, true)),
  );
}

/** @param {Scene | null} scene */
function scores(scene) {
  if (!scene?.scores.length) return [make("p", "heading", scene?.title ?? "Carteado")];
  return scene.scores.map(({ label, score, team, note, tricks }) => {
    const marks = tricks.map((trick) => make("i", trick, TRICK_MARKS[trick] ?? ""));
    const about = make("span", "about", make("span", "name", label.replaceAll("🤖", "")));
    if (note || marks.length) about.append(make("span", "note", note, ...marks));
    const line = make("p", "score", about, make("b", "", score));
    line.dataset.team = String(team ?? "");
    return line;
  });
}

/** @param {import("./types.js").Showcase | null | undefined} shown */
function showcase(shown) {
  if (!shown) return [];
  const ranked = shown.ranked.map((face) => card(face, true));
  return [
    make("p", "title", shown.label),
    make(
      "div",
      shown.spent ? "cards spent" : "cards",
      Boolean(shown.card) && make("div", "turned", card(shown.card)),
      shown.stock > 0 && make("div", "stock", card(null), make("b", "", String(shown.stock))),
      ranked.length > 0 && make("div", "ranked", ...ranked),
    ),
    !ranked.length && Boolean(shown.note) && make("p", "note", shown.note),
  ];
}

/** Where cards are dealt and drawn from. */
export function stockSpot() {
  const pile = document.querySelector(".stock .card") ?? document.querySelector(".turned .card");
  const { x, y, width, height } = byId("felt").getBoundingClientRect();
  return pile?.getBoundingClientRect() ??
    new DOMRect(x + width / 2 - 20, y + height / 2 - 31, 40, 62);
}

/**
 * @param {import("./types.js").Trick | null} trick
 * @param {number | null} untouched A seat whose card is still on its way to the server.
 */
export function drawTrick(trick, untouched = null) {
  slots().forEach((slot, seat) => {
    if (seat === untouched) return;
    const order = trick?.plays.findIndex(([player]) => player === seat) ?? -1;
    if (trick && order >= 0) lay(slot, trick.plays[order][1], order);
    else slot.replaceChildren();
    slot.classList.toggle("best", order >= 0 && trick?.best === seat);
  });
}

/**
 * @param {HTMLElement} slot
 * @param {import("./types.js").Face} face
 * @param {number} order Later cards lie on earlier ones.
 */
export function lay(slot, face, order = slots().filter((s) => s.firstChild).length) {
  const fresh = card(face);
  const there = slot.querySelector("img");
  slot.style.zIndex = String(order + 1);
  if (there?.src === fresh.src) return there;
  slot.replaceChildren(fresh);
  return fresh;
}

/**
 * @param {import("./types.js").Banner | null} banner
 * @param {boolean} isNews False for a table that is only being caught up with.
 */
export function drawBanner(banner, isNews) {
  const element = byId("banner");
  element.className = banner?.kind ?? "";
  const changed = fill(
    element,
    banner,
    () => banner ? [make("b", "", banner.title), make("span", "", banner.detail)] : [],
  );
  if (!banner || !changed || !isNews) return;
  sound(banner.kind);
  if (isStill()) return;
  if (banner.kind === "call") burst([make("div", "rays"), make("b", "", banner.title)], 1300);
  if (banner.kind === "victory") burst(Array.from({ length: 36 }, (_, n) => confetti(n)), 3600);
}

/**
 * @param {HTMLElement[]} pieces
 * @param {number} milliseconds
 */
function burst(pieces, milliseconds) {
  byId("shout").replaceChildren(...pieces);
  setTimeout(() => pieces.forEach((piece) => piece.remove()), milliseconds);
}

/** @param {number} number */
function confetti(number) {
  const piece = make("i");
  piece.style.left = `${Math.random() * 100}%`;
  piece.style.background = CONFETTI[number % CONFETTI.length];
  piece.style.animationDelay = `${Math.random() * 1.2}s`;
  return piece;
}

/** @param {import("./types.js").SheetRow[]} rows */
export function scoreSheet(rows) {
  return make(
    "table",
    "",
    make(
      "tbody",
      "",
      ...rows.map(({ name, hands, total }) =>
        make(
          "tr",
          "",
          make("th", "", name),
          ...[...hands, total].map((figure) => make("td", "", figure)),
        )
      ),
    ),
  );
}
