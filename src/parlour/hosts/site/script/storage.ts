// The browser's local storage, for store.py.

import { base64Of, bytesOf } from "../../../views/script/bytes.js";
import type { Device } from "../../../views/script/view.js";

/** Several copies of the site may share a host. */
const PREFIX = `parlour:${new URL(".", location.href).pathname}:`;

const encode = (text: string) => base64Of(new TextEncoder().encode(text));

export async function readStorage(): Promise<Record<string, string>> {
  try {
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return Object.fromEntries(ours.map(([key, text]) => [key.slice(PREFIX.length), encode(text)]));
  } catch {
    return {}; // It is forbidden, which the first save reports.
  }
}

export const storage: Device = (view) => {
  addEventListener("storage", ({ key, newValue }) => {
    if (!key?.startsWith(PREFIX)) return;
    view.send("stored", key.slice(PREFIX.length), newValue && encode(newValue));
  });
  return {
    store(name, content) {
      try {
        if (content === null) localStorage.removeItem(PREFIX + name);
        else localStorage.setItem(PREFIX + name, new TextDecoder().decode(bytesOf(content)));
        view.send("saved", name, true);
      } catch {
        view.send("saved", name, false);
      }
    },
  };
};
