/** Building elements. Text only ever goes in as text, so no name or remark can become markup. */

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} classes
 * @param {(Node | string | null | false)[]} children Empty ones are left out.
 */
export function make(tag, classes = "", ...children) {
  const element = document.createElement(tag);
  if (classes) element.className = classes;
  element.append(...children.filter(isThere));
  return element;
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Fills an element, unless it shows this value already: redrawing would restart its animations,
 * drop the keyboard's focus, and make a screen reader repeat itself.
 * @param {Element} element
 * @param {unknown} value
 * @param {() => (Node | string | null | false)[]} build
 * @returns {boolean} Whether it changed.
 */
export function fill(element, value, build) {
  const key = JSON.stringify([value]);
  if (drawnFrom.get(element) === key) return false;
  drawnFrom.set(element, key);
  element.replaceChildren(...build().filter(isThere));
  return true;
}

/**
 * @param {Node | string | null | false} child
 * @returns {child is Node | string}
 */
function isThere(child) {
  return Boolean(child);
}
