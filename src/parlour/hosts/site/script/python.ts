// Starting a Python in a worker. It is given all its files, and so needs no network.

import type { LibraryPlace } from "./library";

export type Files = Record<string, ArrayBuffer>;

export interface Supplies {
  files: Files;
  /** Where to find rest.zip if it is wanted, and is not among the files. */
  restAddress?: string;
}

export interface Boot extends Supplies {
  /** The module of hosts/site to run. */
  role: "page" | "sandbox" | "jobs";
  start: string;
  library?: LibraryPlace;
  /** Pyodide, compiled. Workers that share it share its machine code. */
  module?: WebAssembly.Module;
  /** The memory of a Python that has started. */
  snapshot?: Blob;
}

/** `givenUp` are files that are moved, and not copied. */
export function startPython(boot: Boot, givenUp: ArrayBuffer[] = []): Worker {
  const source = new Blob([fileOf(boot.files, "worker.js")], { type: "text/javascript" });
  const worker = new Worker(URL.createObjectURL(source));
  worker.postMessage(boot, givenUp);
  return worker;
}

export function fileOf(files: Files, name: string): ArrayBuffer {
  const file = files[name];
  if (!file) throw new Error(`${name} was not loaded.`);
  return file;
}
