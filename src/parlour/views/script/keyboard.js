// Reports keys as they go down and up, for a game that is steered by holding them.
// It does so while an element has `data-keys`. With "all", even a button with the focus gives way.

/** @import { Device } from "./view.js" */
import { isTaken, keyName } from "./keys.js";

const BROWSERS_KEYS = /^(Tab|Shift|Control|Alt|Meta|CapsLock|F\d+)$/;

/** @type {Device} */
export const keyboard = (view, signal) => {
  const options = { signal };

  /** @param {KeyboardEvent} event */
  function press(event) {
    const { key, ctrlKey, metaKey, altKey } = event;
    const wanted = view.root.querySelector("[data-keys]")?.getAttribute("data-keys");
    if (!wanted || (wanted !== "all" && isTaken(event))) return;
    if (!key || ctrlKey || metaKey || altKey || BROWSERS_KEYS.test(key)) return;
    event.preventDefault();
    if (!event.repeat) view.send("key_down", keyName(event).replace("Shift+", ""), event.code);
  }

  addEventListener("keydown", press, options);
  addEventListener("keyup", (event) => view.send("key_up", event.code), options);
  addEventListener("blur", () => view.send("blur"), options);
  return {};
};
