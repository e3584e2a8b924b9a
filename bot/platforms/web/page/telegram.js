/** The page as a Telegram Mini App. It speaks to the client itself, and loads no script. */
import { recall } from "./storage.js";

/** @type {any} */
const host = globalThis;
const WEB_CLIENT = "https://web.telegram.org";

function version() {
  return parseFloat(recall("sessionStorage", "tgWebAppVersion")) || 0;
}

/**
 * @param {string} eventType
 * @param {object} eventData
 * @param {number} since The version of the client that first knew this event.
 * @returns {boolean} Whether it could be sent.
 */
export function tell(eventType, eventData = {}, since = 6) {
  if (version() < since) return false;
  if (host.TelegramWebviewProxy) {
    host.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
  } else if (parent !== host) {
    parent.postMessage(JSON.stringify({ eventType, eventData }), WEB_CLIENT);
  } else return false;
  return true;
}

/** @param {(visible: boolean) => void} onVisible A minimised Mini App is not a hidden tab. */
export function startMiniApp(onVisible) {
  if (!version()) return;
  /**
   * @param {string} type
   * @param {any} data
   */
  function receiveEvent(type, data) {
    if (type === "visibility_changed") onVisible(Boolean(data.is_visible));
    // CSS's own safe areas are empty inside Telegram.
    if (type === "safe_area_changed") {
      for (const side of ["top", "right", "bottom", "left"]) {
        document.documentElement.style.setProperty(`--safe-${side}`, `${Number(data[side])}px`);
      }
    }
  }
  host.Telegram = { WebView: { receiveEvent } };
  host.TelegramGameProxy = { receiveEvent };
  addEventListener("message", (event) => {
    if (event.origin !== WEB_CLIENT) return;
    const { eventType, eventData } = JSON.parse(event.data);
    receiveEvent(eventType, eventData);
  });
  tell("web_app_ready");
  tell("web_app_expand");
  tell("web_app_set_header_color", { color: "#11191c" }, 6.9);
  tell("web_app_setup_swipe_behavior", { allow_vertical_swipe: false }, 7.7);
  tell("web_app_request_safe_area", {}, 8);
}
