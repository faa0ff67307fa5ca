// Keeps the site working offline. Each file but the page has its content's hash in its path, so a
// saved copy is never out of date, and the files of two builds cannot be mixed.

import { CACHE, SITE_FILES, SNAPSHOT } from "./listing";

/** From build/site.py: what the home page needs. */
declare const SHELL: string[];

interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** TypeScript cannot load its types for a service worker beside those for a page. */
declare const self: {
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
};

const PATIENCE_MILLISECONDS = 2000;
const addressOf = (path: string) => new URL(path, location.href).href;
const PAGE = addressOf(".");
const SHELL_FILES = SHELL.map(addressOf);
const GAME_FILES = Object.values(SITE_FILES).map(({ path }) => addressOf(path));

/** The last build stays in use until all of this one is here. A second try goes on from the first. */
async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const address of [...SHELL_FILES, ...GAME_FILES]) {
    if (!(await saved(address))) await cache.add(address);
  }
  await cache.add(new Request(PAGE, { cache: "reload" }));
  await self.skipWaiting();
}

async function dropOldFiles(): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const { url } of await cache.keys()) {
    if (![PAGE, ...SHELL_FILES, ...GAME_FILES, addressOf(SNAPSHOT)].includes(url))
      await cache.delete(url);
  }
  await self.clients.claim();
}

/** The host's page if it answers soon, so that a new build shows at once. */
async function newestPage(): Promise<Response> {
  const fresh = fetch(PAGE, { cache: "no-cache", redirect: "manual" });
  const late = new Promise<void>((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  const answer = await Promise.race([fresh.catch(() => {}), late]);
  return answer && answer.status < 500 ? answer : ((await saved(PAGE)) ?? fresh);
}

const saved = (address: string) => caches.match(address, { cacheName: CACHE, ignoreVary: true });

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(dropOldFiles()));
self.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/s, "");
  if (address === PAGE || address === `${PAGE}index.html`) event.respondWith(newestPage());
  else if (SHELL_FILES.includes(address)) {
    event.respondWith(saved(address).then((copy) => copy ?? fetch(event.request)));
  }
});
