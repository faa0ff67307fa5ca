// Reports keys as they go down and up, for a game that is steered by holding them.

import { keyName } from "./dom";
import { type Device, isTyping } from "./view";

const BROWSERS_KEYS = /^(Tab|Shift|Control|Alt|Meta|CapsLock|F\d+)$/;

export const keyboard: Device = (view) => {
  const options = { signal: view.signal };

  function press(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, altKey, target } = event;
    if (isTyping(event) || ctrlKey || metaKey || altKey || BROWSERS_KEYS.test(key)) return;
    const isOnControl = target instanceof Element && target.closest("a, button, summary");
    if (isOnControl && (key === "Enter" || key === " ")) return;
    event.preventDefault();
    if (!event.repeat) view.send("keyDown", keyName(event).replace("Shift+", ""), event.code);
  }

  addEventListener("keydown", press, options);
  addEventListener("keyup", (event) => view.send("keyUp", event.code), options);
  addEventListener("blur", () => view.send("blur"), options);
  return {};
};
