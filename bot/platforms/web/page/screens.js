/** The chat's own screens, shown without knowing what they are: text, a picture, buttons. */
import { byId, make } from "./dom.js";
import { tell } from "./telegram.js";
import { word } from "./words.js";

/** @typedef {import("./types.js").Button} Button */
/** @typedef {(data: string) => void} OnPress */

const dialog = /** @type {HTMLDialogElement} */ (byId("sheet"));
let shownId = "";
let toastTimer = 0;

byId("close").onclick = closeSheet;
dialog.addEventListener("click", (event) => event.target === dialog && closeSheet());

/** @param {import("./types.js").Line[]} lines */
export function paragraphs(lines) {
  return lines.map((line) =>
    make("p", "", ...line.map(({ text, bold }) => (bold ? make("b", "", text) : text)))
  );
}

/**
 * @param {Button[][]} rows
 * @param {OnPress} onPress
 */
export function buttonRows(rows, onPress) {
  return rows.map((row) => make("div", "row", ...row.map((each) => button(each, onPress))));
}

/**
 * @param {Button} button
 * @param {OnPress} onPress
 */
export function button({ label, data, url, style }, onPress) {
  if (url === "/") return Object.assign(make("a", "button", label), { href: url });
  if (/^https?:\/\/[^/]+\/t\/\w+$/.test(url)) {
    return Object.assign(make("button", "button primary", label), { onclick: () => share(url) });
  }
  if (url) {
    const link = Object.assign(make("a", `button ${style}`, label), {
      href: url,
      target: "_blank",
    });
    link.onclick = () => !tell("web_app_open_link", { url });
    return link;
  }
  const element = make("button", `button ${style}`, label);
  element.dataset.press = data;
  element.onclick = () => onPress(data);
  return element;
}

/**
 * @param {import("./types.js").Form} form
 * @param {OnPress} onPress
 */
export function textBox({ title, command, text, limit }, onPress) {
  const input = Object.assign(make("input"), {
    value: text,
    maxLength: limit,
    enterKeyHint: "send",
  });
  input.ariaLabel = input.placeholder = title;
  const form = make("form", "row", input, make("button", "button primary", word("send")));
  form.onsubmit = (event) => {
    event.preventDefault();
    onPress(`/${command} ${input.value}`);
    form.reset();
    closeSheet();
  };
  return form;
}

/** @param {string} url A table's. To open it here would only show this page again. */
async function share(url) {
  try {
    if (navigator.share) return await navigator.share({ url });
    await navigator.clipboard.writeText(url);
    toast(word("copied"));
  } catch {
    toast(url);
  }
}

/**
 * @param {import("./types.js").Page} page
 * @param {boolean} opens False for an edit, which must not reopen a page that was closed.
 * @param {import("./types.js").Form | null} form
 * @param {OnPress} onPress
 */
export function showPage({ id, lines, buttons, picture, file }, opens, form, onPress) {
  if (!opens && !(dialog.open && shownId === id)) return;
  const image = picture && Object.assign(make("img", "picture"), { src: picture, alt: "" });
  const saving = file &&
    Object.assign(make("a", "button primary", `💾 ${file.name}`), {
      href: file.address,
      download: file.name,
    });
  openSheet(id, paragraphs(lines), [
    image,
    saving,
    form && textBox(form, onPress),
    ...buttonRows(buttons, onPress),
  ]);
}

/**
 * @param {string} id
 * @param {HTMLElement[]} text
 * @param {(HTMLElement | null | "" | false)[]} rest
 */
export function openSheet(id, text, rest) {
  const words = make("div", "words", ...text);
  words.id = "sheet-text";
  shownId = id;
  byId("sheet-body").replaceChildren(make("div", "", words, ...rest));
  if (!dialog.open) dialog.showModal();
  byId("sheet-body").focus();
  // Only the top layer shows over a dialog.
  dialog.append(byId("toast"));
}

export function closeSheet() {
  dialog.close();
}

dialog.onclose = () => dialog.open || document.body.append(byId("toast"));

/** The id of the open sheet, if one is open. */
export function sheetShown() {
  return dialog.open ? shownId : null;
}

/** @param {string} text */
export function toast(text) {
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId("toast").replaceChildren(), 2500 + 45 * text.length);
}
