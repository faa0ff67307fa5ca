// The browser's IndexedDB, for store.py. Blobs are bytes there, and base 64 everywhere else.
//
// A reload may abandon a transaction, so each write waits in localStorage until it has arrived.
// An earlier Parlour kept everything in localStorage, and a tab of it may still be writing there.

import { createStore, del, entries, get, promisifyRequest } from "idb-keyval";
import { base64Of, bytesOf } from "../../../views/script/bytes.js";
import type { Device } from "../../../views/script/view.js";

/** Several copies of the site may share a host. */
const SITE = new URL(".", location.href).pathname;
const EARLIER = `parlour:${SITE}:`;
const PENDING = `parlour-pending:${SITE}:`;
/** Begins the key of what was last taken from the earlier Parlour under a name. */
const TAKEN = "taken/";
/** Begins the name of a blob that store.py is to merge with ours. */
const INCOMING = "incoming/";
/** In place of a pending write's content. It is not base 64. */
const REMOVED = "-";

const database = createStore(`parlour:${SITE}`, "blobs");
const otherTabs = new BroadcastChannel(`parlour:${SITE}`);

type Blobs = Map<string, string>;

/** Using localStorage throws where it is full or forbidden. */
function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function inLocalStorage(prefix: string): [string, string][] {
  const all = attempt(() => Object.entries(localStorage)) ?? [];
  return all.flatMap(([key, it]) =>
    key.startsWith(prefix) ? [[key.slice(prefix.length), it]] : [],
  );
}

/** The writes that bring these blobs up to date with localStorage. */
function arrears(blobs: Blobs): Blobs {
  const writes = new Map(inLocalStorage(PENDING));
  for (const [name, text] of inLocalStorage(EARLIER)) {
    const [theirs, taken] = [base64Of(new TextEncoder().encode(text)), blobs.get(TAKEN + name)];
    if (theirs === taken) continue;
    const ours = writes.get(name) ?? blobs.get(name) ?? REMOVED;
    writes.set([REMOVED, taken].includes(ours) ? name : INCOMING + name, theirs);
    writes.set(TAKEN + name, theirs);
  }
  return writes;
}

/** `writes` is asked within the transaction, so that no other tab can come between. */
async function commit(writes: (store: IDBObjectStore) => Blobs | Promise<Blobs>): Promise<void> {
  return database("readwrite", async (store) => {
    const done = await writes(store);
    for (const [name, content] of done) {
      if (content === REMOVED) store.delete(name);
      else store.put(bytesOf(content), name);
    }
    store.transaction.commit();
    await promisifyRequest(store.transaction);
    for (const [name, content] of done) {
      attempt(
        () => localStorage[PENDING + name] === content && delete localStorage[PENDING + name],
      );
      otherTabs.postMessage(name);
    }
  });
}

/** Where nothing can be written, this still gives all that can be read. */
export async function readStorage(): Promise<Record<string, string>> {
  const blobs: Blobs = new Map();
  let writes: Blobs | undefined;
  await commit(async (store) => {
    for (const [name, content] of await entries<string, Uint8Array>(async (_, use) => use(store))) {
      blobs.set(name, base64Of(content));
    }
    writes = arrears(blobs);
    return writes;
  }).then(
    () => freeLocalStorage(new Map([...blobs, ...(writes ?? [])])).catch(() => {}),
    console.warn,
  );
  const latest = [...new Map([...blobs, ...(writes ?? arrears(blobs))])];
  return Object.fromEntries(
    latest.filter(([name, it]) => it !== REMOVED && !name.startsWith(TAKEN)),
  );
}

/** Each tab of the earlier Parlour holds a lock. While one is open, its copies must stay. */
async function freeLocalStorage(blobs: Blobs): Promise<void> {
  if (!inLocalStorage(EARLIER).length) return;
  const { held = [] } = await navigator.locks.query();
  if (held.some(({ name }) => name?.startsWith(EARLIER))) return;
  for (const [name, text] of inLocalStorage(EARLIER)) {
    if (base64Of(new TextEncoder().encode(text)) !== blobs.get(TAKEN + name)) continue;
    localStorage.removeItem(EARLIER + name);
    await del(TAKEN + name, database);
  }
}

export const storage: Device = (view) => {
  let hasAsked = false;
  // It is read here, so that of two tabs that write at once, both learn which came last.
  otherTabs.onmessage = async ({ data: name }) => {
    if (name.includes("/")) return;
    const content = await get<Uint8Array>(name, database);
    view.send("stored", name, content ? base64Of(content) : null);
  };
  // A page that was put to sleep for Back has heard nothing in the meantime.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  return {
    async store(name, content) {
      const write = content ?? REMOVED;
      attempt(() => {
        localStorage.removeItem(PENDING + name); // The last must not outlive one that does not fit.
        localStorage.setItem(PENDING + name, write);
      });
      try {
        await commit(() => new Map([[name, write]]));
      } catch {
        return view.send("saved", name, false);
      }
      view.send("saved", name, true);
      if (!hasAsked) navigator.storage?.persist().catch(() => {});
      hasAsked = true;
    },
  };
};
