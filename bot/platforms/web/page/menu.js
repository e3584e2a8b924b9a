/** The two sheets that the page makes itself: its menu, and the last trick. */
import { card } from "./art.js";
import { make } from "./dom.js";
import { button, closeSheet, openSheet } from "./screens.js";
import { isMuted, setMuted } from "./sounds.js";
import { word } from "./words.js";

/**
 * @param {import("./types.js").Frame} frame
 * @param {(data: string) => void} onPress
 */
export function openMenu(frame, onPress) {
  const label = () => word(isMuted() ? "sound-off" : "sound-on");
  const sounds = make("button", "button", label());
  sounds.onclick = () => {
    setMuted(!isMuted());
    sounds.textContent = label();
  };
  const entries = frame.menu.map((entry) =>
    button(entry, (data) => {
      closeSheet();
      onPress(data);
    })
  );
  const heading = make("p", "", make("b", "", frame.scene?.title ?? word("menu")));
  const keys = make("p", "keys", word("keys"));
  openSheet("menu", [heading], [make("div", "menu", ...entries, sounds), keys]);
}

/** @param {import("./types.js").Scene | null | undefined} scene */
export function openLastTrick(scene) {
  const trick = scene?.last_trick;
  if (!trick) return;
  const plays = trick.plays.map(([seat, face]) =>
    make(
      "figure",
      seat === trick.best ? "best" : "",
      card(face),
      make("figcaption", "", scene.seats[seat].name),
    )
  );
  const text = [make("p", "", make("b", "", word("last-trick"))), make("p", "", trick.label)];
  openSheet("last-trick", text, [make("div", "plays", ...plays)]);
}
