/** The seats round the felt, and the place in front of each where its card lies. */
import { card, picture } from "./art.js";
import { byId, fill, make } from "./dom.js";

/**
 * By the number of seats, from the viewer's counter-clockwise: where the seat is, in hundredths
 * of the felt, and where its card lies, in cards from the middle.
 * @type {Record<number, number[][]>}
 */
const LAYOUTS = {
  2: [[50, 100, 0.36, 0.16], [50, 13, -0.36, -0.16]],
  3: [[50, 100, 0, 0.42], [88, 48, 0.75, -0.42], [12, 48, -0.75, -0.42]],
  4: [[50, 100, 0, 0.5], [88, 52, 1.04, 0], [50, 13, 0, -0.53], [12, 52, -1.04, 0]],
  5: [
    [50, 100, 0, 0.5],
    [88, 56, 1.05, 0.32],
    [62, 13, 0.55, -0.52],
    [38, 13, -0.55, -0.52],
    [12, 56, -1.05, 0.32],
  ],
  6: [
    [50, 100, 0, 0.52],
    [88, 76, 1.05, 0.48],
    [88, 44, 1.05, -0.52],
    [50, 13, 0, -0.54],
    [12, 44, -1.05, -0.52],
    [12, 76, -1.05, 0.48],
  ],
};
const BUBBLE_STAYS = 2600; // milliseconds, and more for each letter

/** @type {{plate: HTMLElement, body: HTMLElement, slot: HTMLElement, said: string}[]} */
let places = [];

/** @param {import("./types.js").Frame} frame */
export function drawSeats({ scene, cards, present, clock }) {
  const seats = scene?.seats ?? [];
  const bottom = scene?.bottom ?? 0;
  byId("felt").dataset.seats = String(seats.length);
  fill(byId("seats"), [seats.length, bottom], () => {
    places = seats.map((_, seat) =>
      place(seats.length, (seat - bottom + seats.length) % seats.length)
    );
    byId("trick").replaceChildren(...places.map(({ slot }) => slot));
    return places.filter((_, seat) => seat !== bottom).map(({ plate }) => plate);
  });
  if (!scene) return;
  byId("my-marks").replaceChildren(places[bottom].plate);
  seats.forEach((seat, number) => {
    const { plate, body, slot } = places[number];
    const holds = number === bottom && cards.length ? 0 : seat.held;
    const here = present.includes(number);
    plate.dataset.team = String(seat.team ?? "");
    plate.classList.toggle("to-act", seat.to_act);
    plate.classList.toggle("empty", seat.empty);
    slot.classList.toggle("awaited", seat.to_act && Boolean(scene.showcase) && !scene.banner);
    fill(
      body,
      [{ ...seat, says: "", to_act: 0 }, holds, here, scene.deck],
      () => drawn(seat, holds, here),
    );
    runClock(plate, seat.to_act ? clock : null);
    if (seat.says && seat.says !== places[number].said) say(number, seat.says);
    places[number].said = seat.says;
    // A bid stays under its bidder's name, and then needs no bubble.
    const bubble = plate.querySelector(".bubble");
    if (bubble?.textContent === seat.note) bubble.remove();
  });
}

/**
 * @param {number} count
 * @param {number} fromViewer
 */
function place(count, fromViewer) {
  const [x, y, across, down] = LAYOUTS[count][fromViewer];
  const body = make("div", "body");
  const edge = y === 100 ? "own" : x > 75 ? "right" : x < 25 ? "left" : "top";
  const plate = make("div", `seat ${edge}`, body);
  const slot = make("div", "slot");
  plate.style.setProperty("--x", `${x}%`);
  plate.style.setProperty("--y", `${y}%`);
  slot.style.setProperty("--across", String(across));
  slot.style.setProperty("--down", String(down));
  slot.style.setProperty("--tilt", `${across * 4 + (fromViewer % 2 ? 1 : -1.5)}deg`);
  return { plate, body, slot, said: "" };
}

/**
 * @param {import("./types.js").Seat} seat
 * @param {number} holds
 * @param {boolean} here
 */
function drawn(seat, holds, here) {
  const initial = seat.name.match(/[\p{L}\p{N}\p{Extended_Pictographic}]/u)?.[0] ?? "";
  const backs = Array.from({ length: seat.shown.length ? 0 : holds }, (_, n) => {
    const back = card(null);
    back.style.setProperty("--fan", String((n - (holds - 1) / 2) / Math.max(holds / 3, 1)));
    return back;
  });
  const avatar = make(
    "div",
    "avatar",
    make("div", "backs", ...backs),
    make("span", "initial", seat.empty ? "+" : seat.computer ? "🤖" : initial.toUpperCase()),
    seat.dealer && make("span", "dealer", card(null)),
    seat.badge && make("span", "badge", seat.badge),
    seat.winner && make("span", "crown", "👑"),
    here && make("span", "here"),
  );
  avatar.ariaHidden = "true";
  const signs = seat.signs.map(({ gesture, word }) =>
    make("span", "sign", picture(gesture, ""), word)
  );
  const shown = seat.shown.map((held) => card(held.card, true));
  return [
    avatar,
    make(
      "div",
      "label",
      make("span", "name", seat.name),
      seat.note && make("span", "note", seat.note),
    ),
    signs.length + shown.length > 0 && make("div", "aside", ...signs, ...shown),
  ];
}

/**
 * @param {HTMLElement} plate
 * @param {import("./types.js").Frame["clock"]} clock
 */
function runClock(plate, clock) {
  plate.classList.toggle("timed", Boolean(clock));
  plate.style.setProperty("--time-left", String(clock ? clock.left / clock.length : 1));
}

/** @param {number} share Of the asked seat's time that is left. */
export function showTimeLeft(share) {
  for (const { plate } of places) plate.style.setProperty("--time-left", String(share));
}

/**
 * @param {number} seat
 * @param {string} text
 */
export function say(seat, text) {
  const { plate } = places[seat];
  plate.querySelector(".bubble")?.remove();
  const bubble = plate.appendChild(make("p", "bubble", text));
  setTimeout(() => bubble.remove(), BUBBLE_STAYS + 60 * text.length);
}

/** While a finished trick rests, it is nobody's turn. */
export function hushSeats() {
  for (const { plate, slot } of places) {
    plate.classList.remove("to-act", "timed");
    slot.classList.remove("awaited");
  }
}

/** @param {number} seat */
export function slotOf(seat) {
  return places[seat].slot;
}

export function slots() {
  return places.map(({ slot }) => slot);
}

/** @param {number} seat Where its cards come from and go to. */
export function spotOf(seat) {
  const { x, y, width, height } = /** @type {Element} */ (
    places[seat].plate.querySelector(".avatar")
  ).getBoundingClientRect();
  return new DOMRect(x + width * 0.2, y, width * 0.6, height);
}
