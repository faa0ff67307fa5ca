// Downloading the files that a page's Python needs.

import type { Files } from "./python";

interface Listing {
  path: string;
  bytes: number;
  /** The pages that need it, or none if all do. */
  pages: string[];
}

/** From build/site.py. Each file is stored gzipped, since a host may not compress it. */
declare const SITE_FILES: Record<string, Listing>;

export async function loadFiles(page: string): Promise<Files> {
  const wanted = Object.entries(SITE_FILES).filter(
    ([, { pages }]) => !pages.length || pages.includes(page),
  );
  const loads = wanted.map(async ([name, { path }]) => {
    const response = await fetch(path);
    if (!response.ok || !response.body) throw new Error(`${name} could not be downloaded.`);
    const unpacked = response.body.pipeThrough(new DecompressionStream("gzip"));
    return [name, await new Response(unpacked).arrayBuffer()];
  });
  return Object.fromEntries(await Promise.all(loads));
}
