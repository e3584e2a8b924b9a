/** Moving things about. With reduced motion nothing travels, but a trick still rests. */
import { byId } from "./dom.js";

const EASE = "cubic-bezier(.2, .8, .25, 1)";
const reduced = matchMedia("(prefers-reduced-motion: reduce)");

export function isStill() {
  return reduced.matches || document.hidden;
}

/** @param {number} milliseconds A hidden tab's timers crawl, so there nothing waits. */
export function pause(milliseconds) {
  return new Promise((resume) => document.hidden ? resume(0) : setTimeout(resume, milliseconds));
}

/**
 * The transform that would put something at `own` over `other`.
 * @param {DOMRect} own
 * @param {DOMRect} other
 */
function onto(own, other) {
  const x = other.x + other.width / 2 - own.x - own.width / 2;
  const y = other.y + other.height / 2 - own.y - own.height / 2;
  return `translate(${x}px, ${y}px) scale(${other.width / (own.width || 1)})`;
}

/**
 * Brings an element that is already in its place there from somewhere else.
 * @param {Element} element
 * @param {DOMRect} from
 * @param {number} duration
 * @param {number} delay
 */
export function arrive(element, from, duration, delay = 0) {
  if (isStill()) return;
  const transform = onto(element.getBoundingClientRect(), from);
  element.animate(
    [{ transform, opacity: delay ? 0 : 1 }, { opacity: 1, offset: 0.05 }, { transform: "none" }],
    { duration, delay, easing: EASE, fill: "backwards" },
  );
}

/**
 * Flies a loose card between two places, and drops it on arrival.
 * @param {HTMLElement} card
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {number} duration
 * @param {number} delay
 */
export function fly(card, from, to, duration, delay = 0) {
  if (isStill()) return card.remove();
  Object.assign(card.style, { left: `${from.x}px`, top: `${from.y}px`, width: `${from.width}px` });
  byId("flying").append(card);
  const transform = onto(card.getBoundingClientRect(), to);
  const steps = [{ transform: "none" }, { opacity: 1, offset: 0.85 }, { transform, opacity: 0 }];
  card.animate(steps, { duration, delay, easing: "ease-in-out", fill: "both" }).onfinish = () =>
    card.remove();
}

/** @param {Element} element Says no. */
export function shake(element) {
  if (!isStill()) element.animate({ translate: ["0", "-6px", "5px", "-3px", "0"] }, 260);
}
