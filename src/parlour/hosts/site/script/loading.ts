// Downloading the files that a page's Python needs, and keeping them for later visits.

import { word } from "../../../views/script/curtain.js";
import { CACHE, type Listing, pathOf, SITE_FILES } from "./listing";
import type { Files } from "./python";

/** By path, so that a page opened during another's download shares it. They are still gzipped. */
const downloads = new Map<string, Promise<Blob>>();
const bytesDone = new Map<string, number>();
let report = () => {};
const ignore = () => undefined;

/** Gives the names of the page's files. */
export async function download(page: string, progress: (done: number) => void): Promise<string[]> {
  const wanted = Object.entries(SITE_FILES).filter(
    ([, { pages }]) => !pages.length || pages.includes(page),
  );
  const sum = (size: (listing: Listing) => number) =>
    wanted.reduce((total, [, listing]) => total + size(listing), 0);
  report = () => progress(sum(({ path }) => bytesDone.get(path) ?? 0) / sum(({ bytes }) => bytes));
  await Promise.all(wanted.map(([, { path }]) => packed(path)));
  return wanted.map(([name]) => name);
}

/** New copies, which can be handed to a worker and leave nothing behind. */
export async function unpacked(names: string[]): Promise<Files> {
  const unpack = async (name: string) => {
    const path = pathOf(name);
    const stream = (await packed(path)).stream().pipeThrough(new DecompressionStream("gzip"));
    return [name, await new Response(stream).arrayBuffer().catch((cause) => giveUp(path, cause))];
  };
  return Object.fromEntries(await Promise.all(names.map(unpack)));
}

function packed(path: string): Promise<Blob> {
  const blob = downloads.get(path) ?? load(path).catch((cause) => giveUp(path, cause));
  downloads.set(path, blob);
  return blob;
}

async function load(path: string): Promise<Blob> {
  const blob = (await keptBlob(path)) ?? (await fetchAndKeep(path));
  bytesDone.set(path, blob.size);
  return blob;
}

async function fetchAndKeep(path: string): Promise<Blob> {
  const response = await fetch(path);
  if (!response.ok || !response.body) throw new Error(response.statusText);
  let done = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      done += chunk.length;
      bytesDone.set(path, done);
      report();
      stream.enqueue(chunk);
    },
  });
  const blob = await new Response(response.body.pipeThrough(counter)).blob();
  await keepBlob(path, blob);
  return blob;
}

/** The next try starts afresh, since the copy that is kept may be the damaged one. */
async function giveUp(path: string, cause: unknown): Promise<never> {
  await (await openCache())?.delete(path).catch(ignore);
  downloads.delete(path);
  throw new Error(word("offline"), { cause });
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
