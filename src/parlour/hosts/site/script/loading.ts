// Downloading the files that a page's Python needs, and keeping them for later visits.

import { CACHE, type Listing, SITE_FILES } from "./listing";
import type { Files } from "./python";

/** Takes the bytes that have come, and the bytes in all. */
type Progress = (done: number, total: number) => void;

export async function loadFiles(page: string, progress: Progress = () => {}): Promise<Files> {
  const wanted = Object.entries(SITE_FILES).filter(
    ([, { pages }]) => !pages.length || pages.includes(page),
  );
  const total = wanted.reduce((sum, [, { bytes }]) => sum + bytes, 0);
  let done = 0;
  const count = (bytes: number) => {
    done += bytes;
    progress(done, total);
  };
  const cache = await openCache();
  const loads = wanted.map(async ([name, listing]) => [name, await load(listing, cache, count)]);
  return Object.fromEntries(await Promise.all(loads));
}

/** There is none on plain HTTP, or where storage is forbidden. The games work without. */
async function openCache(): Promise<Cache | undefined> {
  try {
    return await caches.open(CACHE);
  } catch {
    return undefined;
  }
}

async function load({ path }: Listing, cache: Cache | undefined, count: (bytes: number) => void) {
  const ignore = () => undefined;
  try {
    const saved = await cache?.match(path, { ignoreVary: true }).catch(ignore);
    const response = saved ?? (await fetch(path));
    if (!response.ok || !response.body) throw new Error(response.statusText);
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    const counter = new TransformStream({
      transform(chunk, stream) {
        chunks.push(chunk);
        count(chunk.length);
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
    throw new Error("Part of the game could not be downloaded. Check your connection.", {
      cause,
    });
  }
}
