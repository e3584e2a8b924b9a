/** What the browser keeps. Some web views forbid storage, and then it lasts for the visit. */

/** @type {Map<string, string>} */
const thisVisit = new Map();

/**
 * @param {"localStorage" | "sessionStorage"} where
 * @param {string} name
 */
export function recall(where, name) {
  try {
    return globalThis[where].getItem(name) ?? "";
  } catch {
    return thisVisit.get(name) ?? "";
  }
}

/**
 * @param {"localStorage" | "sessionStorage"} where
 * @param {string} name
 * @param {string} value
 */
export function keep(where, name, value) {
  try {
    globalThis[where].setItem(name, value);
  } catch {
    thisVisit.set(name, value);
  }
}
