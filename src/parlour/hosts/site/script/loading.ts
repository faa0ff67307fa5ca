// Downloading the files that a page's Python needs, and keeping them for later visits.

import { word } from "../../../views/script/curtain.js";
import { CACHE, type Listing, pathOf, SITE_FILES } from "./listing";
import type { Files } from "./python";

/** By path, so that a page opened during another's download shares it. */
const downloads = new Map<string, Promise<ArrayBuffer>>();
const bytesDone = new Map<string, number>();
let report = () => {};
const ignore = () => undefined;

export async function loadFiles(page: string, progress: (done: number) => void): Promise<Files> {
  const wanted = Object.entries(SITE_FILES).filter(
    ([, { pages }]) => !pages.length || pages.includes(page),
  );
  const sum = (size: (listing: Listing) => number) =>
    wanted.reduce((total, [, listing]) => total + size(listing), 0);
  report = () => progress(sum(({ path }) => bytesDone.get(path) ?? 0) / sum(({ bytes }) => bytes));
  const cache = await openCache();
  const loads = wanted.map(async ([name, listing]) => {
    if (!downloads.has(listing.path)) downloads.set(listing.path, load(listing, cache));
    return [name, await downloads.get(listing.path)];
  });
  return Object.fromEntries(await Promise.all(loads));
}

/** A blob is not read until it is used. */
export async function keptBlob(path: string): Promise<Blob | undefined> {
  const kept = (await openCache())?.match(path, { ignoreVary: true });
  return kept?.then((response) => response?.blob()).catch(ignore);
}

export async function keepBlob(path: string, blob: Blob): Promise<void> {
  await (await openCache())?.put(path, new Response(blob)).catch(ignore);
}

/** A worker's own requests may pass the service worker by, so it is given the copy if any. */
export async function addressOfRest(): Promise<string> {
  const kept = await keptBlob(pathOf("rest.zip"));
  return kept ? URL.createObjectURL(kept) : new URL(pathOf("rest.zip"), location.href).href;
}

/** There is none on plain HTTP, or where storage is forbidden. The games work without. */
async function openCache(): Promise<Cache | undefined> {
  try {
    return await caches.open(CACHE);
  } catch {
    return undefined;
  }
}

async function load({ path }: Listing, cache: Cache | undefined) {
  let done = 0;
  try {
    const saved = await cache?.match(path, { ignoreVary: true }).catch(ignore);
    const response = saved ?? (await fetch(path));
    if (!response.ok || !response.body) throw new Error(response.statusText);
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    const counter = new TransformStream({
      transform(chunk, stream) {
        chunks.push(chunk);
        done += chunk.length;
        bytesDone.set(path, done);
        report();
        stream.enqueue(chunk);
      },
    });
    const stream = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    const content = await new Response(stream).arrayBuffer();
    // Only now, when gzip's checksum has shown the file to be whole.
    if (!saved) await cache?.put(path, new Response(new Blob(chunks))).catch(ignore);
    return content;
  } catch (cause) {
    await cache?.delete(path).catch(ignore);
    downloads.delete(path);
    throw new Error(word("offline"), { cause });
  }
}
