// The browser's local storage, for page/store.py.

import type { Device } from "./view";

/** Several copies of the site may share a host. */
const PREFIX = `parlour:${new URL(".", location.href).pathname}:`;

export function readStorage(): Record<string, string> {
  try {
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return Object.fromEntries(ours.map(([key, text]) => [key.slice(PREFIX.length), text]));
  } catch {
    return {}; // It is forbidden, which the first save reports.
  }
}

export const storage: Device = (view) => {
  let hasFailed = false;
  const follow = ({ key, newValue }: StorageEvent) =>
    key?.startsWith(PREFIX) && view.send("stored", key.slice(PREFIX.length), newValue);
  addEventListener("storage", follow, { signal: view.signal });
  return {
    store(name: string, text: string) {
      try {
        localStorage.setItem(PREFIX + name, text);
        hasFailed = false;
      } catch {
        const notice = "The browser's storage is full or forbidden, so nothing is being saved.";
        if (!hasFailed) view.send("notice", notice);
        hasFailed = true;
      }
    },
  };
};

/** The lowest number that no open tab holds. After a reload, the same one as before. */
export async function claimTab(): Promise<number> {
  const claim = (tab: number) =>
    new Promise<boolean>((resolve) => {
      const hold = (lock: Lock | null) => [resolve(!!lock), lock && new Promise(() => {})][1];
      navigator.locks.request(PREFIX + tab, { ifAvailable: true }, hold).catch(() => resolve(true));
    });
  let tab = Number(history.state?.tab ?? 1);
  if (navigator.locks && !(await claim(tab))) for (tab = 1; !(await claim(tab)); ) tab++;
  history.replaceState({ tab }, "");
  return tab;
}
