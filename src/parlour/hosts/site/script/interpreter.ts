// Starting Pyodide inside a worker, from the files that the worker was given.

import "./pyodide-setting";
import { loadPyodide, type PyodideAPI } from "pyodide";
// @ts-expect-error The package has no types for it.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { type Boot, type Files, fileOf } from "./python";

const PACKAGES = "/lib/python3.14/site-packages";
const ZIP_MEMBER = 0x04034b50;
const LINE_MILLISECONDS = 1;
const MAX_LINE_CHARACTERS = 1000;
let nextLine = 0;

/** It adds to `boot` what lets the next Python start sooner and take less memory. */
export async function loadPython(boot: Boot): Promise<PyodideAPI> {
  const [module, snapshot] = await Promise.all([
    boot.module ?? WebAssembly.compile(fileOf(boot.files, "pyodide.asm.wasm")),
    boot.snapshot?.arrayBuffer().catch(() => undefined),
  ]);
  boot.module = module;
  release(boot.files["pyodide.asm.wasm"]);
  delete boot.files["pyodide.asm.wasm"];
  // Pyodide has no option for a module that is compiled already, nor for a library in memory.
  WebAssembly.instantiateStreaming = async (_response, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
  globalThis.fetch = async (path) => new Response(boot.files[String(path).replace(/.*\//, "")]);

  const restored = snapshot && (await restore(boot, snapshot).catch(console.warn));
  release(snapshot);
  const python = restored || (await startAfresh(boot));
  const listing = new TextDecoder().decode(fileOf(boot.files, "rest.txt"));
  python.pyimport("parlour.hosts.site.rest").install(listing, () => restOfLibrary(boot));
  return python;
}

const options = ({ files }: Boot) => ({
  indexURL: "file:///",
  createPyodideModule: (settings: object) => createPyodideModule({ ...settings, ...setUp(files) }),
  lockFileContents: PYODIDE_LOCK,
  env: { PYTHONHASHSEED: "0" }, // or a set's order, and so a mark, could change each run
  stdout: printLine,
  stderr: printLine,
});

/** Emscripten's, for which Pyodide's package has no types. */
interface Runtime extends Pick<PyodideAPI, "FS"> {
  INITIAL_MEMORY?: number;
  growMemory(bytes: number): void;
  loadDynamicLibrary(path: string, how: object): void;
}

/**
 * A snapshot has pointers into msgspec's compiled code, but not that code. Loaded before Python
 * runs, it is at the same addresses in every start.
 */
const setUp = (files: Files) => ({
  onRuntimeInitialized(this: Runtime) {
    if (this.INITIAL_MEMORY) this.growMemory(this.INITIAL_MEMORY); // to hold the snapshot
    for (const path of unpack(this, files).filter((each) => each.endsWith(".so"))) {
      this.loadDynamicLibrary(path, { global: false, nodelete: true });
    }
  },
});

/** From build/site.py. */
declare const PYODIDE_LOCK: string;

async function restore(boot: Boot, snapshot: ArrayBuffer): Promise<PyodideAPI> {
  const python = await loadPyodide({ ...options(boot), _loadSnapshot: snapshot });
  python.runPython("import random; random.seed()");
  return python;
}

/** A page's Python is copied once it has started, for its workers and for the next visit. */
async function startAfresh(boot: Boot): Promise<PyodideAPI> {
  const _makeSnapshot = boot.role === "page";
  const python = await loadPyodide({ ...options(boot), _makeSnapshot });
  if (_makeSnapshot) {
    python.runPython("from parlour.hosts.site.preload import preload; preload()");
    const memory = python.makeMemorySnapshot() as Uint8Array<ArrayBuffer>;
    boot.snapshot = new Blob([memory]);
    release(memory.buffer);
    postMessage({ snapshot: boot.snapshot });
  }
  return python;
}

/** Frees it now, since a worker's garbage may lie for minutes. Safari can from 17.4. */
function release(buffer?: ArrayBuffer): void {
  buffer?.transfer?.(0);
}

/** The build leaves these zips uncompressed, so a file can be a view of them. Gives the paths. */
export function unpack({ FS }: Pick<PyodideAPI, "FS">, files: Files): string[] {
  const [paths, decoder] = [[] as string[], new TextDecoder()];
  let lastFolder = "";
  for (const name of Object.keys(files).filter((each) => each.startsWith("packages-"))) {
    const zip = new DataView(fileOf(files, name));
    let at = 0;
    const take = (length: number) => {
      at += length;
      return new Uint8Array(zip.buffer, at - length, length);
    };
    while (zip.getUint32(at, true) === ZIP_MEMBER) {
      const [size, nameLength] = [zip.getUint32(at + 18, true), zip.getUint16(at + 26, true)];
      take(30);
      const path = `${PACKAGES}/${decoder.decode(take(nameLength))}`;
      const folder = path.slice(0, path.lastIndexOf("/"));
      if (folder !== lastFolder) FS.mkdirTree(folder);
      lastFolder = folder;
      FS.writeFile(path, take(size), { canOwn: true });
      paths.push(path);
    }
  }
  return paths;
}

/** Python is in the middle of an import, so the request cannot be left for later. */
function restOfLibrary({ files, restAddress = "" }: Boot): ArrayBuffer | undefined {
  if (files["rest.zip"]) return files["rest.zip"];
  const request = new XMLHttpRequest();
  request.open("GET", restAddress, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {} // rest.py says that it is missing.
  return request.status === 200 ? request.response : undefined;
}

/** It waits as a slow terminal would, so that printing in an endless loop cannot swamp the page. */
function printLine(line: string): void {
  while (performance.now() < nextLine);
  nextLine = performance.now() + LINE_MILLISECONDS;
  postMessage({ printed: line.slice(0, MAX_LINE_CHARACTERS) });
}
