/** The viewer's own cards: a tap lifts one, and a second tap or a flick plays it. */
import { card } from "./art.js";
import { byId, make } from "./dom.js";
import { arrive, shake } from "./motion.js";

/** @typedef {import("./types.js").OwnCard} OwnCard */

const FLICK = 44; // pixels upwards
const TAP = 8; // pixels of travel that still make a tap

export class Hand {
  /** @type {Map<string, {button: HTMLButtonElement, own: OwnCard}>} */ #held = new Map();
  /** @type {string | null} */ #lifted = null;
  #element = byId("hand");
  #play;

  /** @param {(own: OwnCard, from: DOMRect) => boolean} play False if it cannot be played now. */
  constructor(play) {
    this.#play = play;
  }

  /**
   * @param {OwnCard[]} cards
   * @param {string} deck
   * @returns {HTMLElement[]} The cards that are new.
   */
  draw(cards, deck) {
    // Unseen cards have no name to be known by, so they go by how many lie to their right.
    const keys = cards.map((own, place) => `${deck} ${own.card ?? cards.length - place}`);
    const hadFocus = this.#element.contains(document.activeElement);
    const before = new Map(
      [...this.#held].map(([key, { button }]) => [key, button.getBoundingClientRect()]),
    );
    for (const [key, { button }] of this.#held) {
      if (keys.includes(key)) continue;
      button.remove();
      this.#held.delete(key);
      if (this.#lifted === key) this.#lifted = null;
    }
    this.#element.style.setProperty("--count", String(cards.length));
    const buttons = cards.map((own, place) => {
      const button = this.#held.get(keys[place])?.button ?? this.#button(keys[place], own);
      this.#held.set(keys[place], { button, own });
      button.ariaLabel = own.name;
      button.classList.toggle("marked", own.mark);
      button.classList.toggle("face-down", own.face_down);
      button.style.setProperty("--fan", String(place - (cards.length - 1) / 2));
      if (this.#element.children[place] !== button) {
        this.#element.insertBefore(button, this.#element.children[place] ?? null);
      }
      return button;
    });
    if (hadFocus && !this.#element.contains(document.activeElement)) buttons[0]?.focus();
    if (keys.join() !== [...before.keys()].join()) {
      buttons.forEach((button, place) => {
        const from = before.get(keys[place]);
        if (from) arrive(button, from, 200);
      });
      this.#held = new Map(
        keys.map((key, place) => [key, { button: buttons[place], own: cards[place] }]),
      );
    }
    return buttons.filter((_, place) => !before.has(keys[place]));
  }

  /** @param {number} place From 0, as when its number is typed. */
  pressAt(place) {
    const key = [...this.#held.keys()][place];
    if (key) this.#press(key);
  }

  /** @param {string | null} key */
  lift(key) {
    this.#lifted = key;
    for (const [other, { button }] of this.#held) button.ariaPressed = String(other === key);
  }

  /** @param {string} key */
  #press(key) {
    if (this.#lifted === key) this.#playCard(key);
    else this.lift(key);
  }

  /** @param {string} key */
  #playCard(key) {
    const held = this.#held.get(key);
    const from = held?.button.querySelector("img")?.getBoundingClientRect();
    if (held && from && !this.#play(held.own, from)) shake(held.button);
  }

  /**
   * @param {string} key
   * @param {OwnCard} own
   */
  #button(key, own) {
    const button = make("button", "own", make("span", "face", card(own.card)));
    button.ariaPressed = "false";
    /** @type {PointerEvent | null} */
    let start = null;
    let dragged = false;
    button.onclick = (event) => (dragged && event.detail) || this.#press(key);
    button.onpointerdown = (event) => {
      [start, dragged] = [event, false];
      button.setPointerCapture(event.pointerId);
    };
    button.onpointermove = (event) => {
      if (!start) return;
      const [x, y] = [event.clientX - start.clientX, event.clientY - start.clientY];
      dragged ||= Math.hypot(x, y) > TAP;
      if (dragged) button.style.translate = `${x}px ${Math.min(y, 24)}px`;
    };
    button.onpointerup = button.onpointercancel = (event) => {
      const flicked = start && event.type === "pointerup" && start.clientY - event.clientY > FLICK;
      start = null;
      if (flicked) this.#playCard(key);
      else if (dragged) this.lift(key);
      button.style.translate = "";
    };
    return button;
  }
}
