// The files that Python needs, for the page that loads them and the service worker that keeps them.

export interface Listing {
  path: string;
  bytes: number;
  /** The pages that need it, or none if all do. */
  pages: string[];
}

/** From build/site.py. Each file is stored gzipped, since a host may not compress it. */
declare const LISTINGS: Record<string, Listing>;

export const SITE_FILES = LISTINGS;

/** Several copies of the site may share a host. */
export const CACHE = `parlour:${new URL(".", location.href).pathname}`;

export const pathOf = (name: string) => SITE_FILES[name]?.path ?? "";

const inEveryPython = Object.values(SITE_FILES).filter(({ pages }) => !pages.length);

/** Where this browser keeps its snapshot of Python, which a change to any of those outdates. */
export const SNAPSHOT = `snapshot/${inEveryPython.map(({ path }) => path.split(".").at(-2)).join("")}`;
