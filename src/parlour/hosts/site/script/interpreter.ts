// Starting Pyodide inside a worker, from the files that the worker was given.

import "./pyodide-setting";
import { loadPyodide, type PyodideAPI } from "pyodide";
// @ts-expect-error The package has no types for it.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { type Boot, type Files, fileOf } from "./python";

/** What every page imports. msgspec cannot be among them, since no snapshot holds compiled code. */
const IN_SNAPSHOT = `base64, bisect, dataclasses, datetime, decimal, enum, gettext,
  hashlib, heapq, importlib.metadata, importlib.resources, inspect, json, pathlib, pickle, random,
  secrets, statistics, string, tempfile, threading, traceback, typing, urllib.parse, uuid,
  xml.etree.ElementTree, zipfile`.replaceAll("\n", "");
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
  delete boot.files["pyodide.asm.wasm"];
  // Pyodide has no option for a module that is compiled already, nor for a library in memory.
  WebAssembly.instantiateStreaming = async (_response, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
  globalThis.fetch = async (path) => new Response(boot.files[String(path).replace(/.*\//, "")]);

  const restored = snapshot && (await restore(snapshot).catch(console.warn));
  const python = restored || (await startAfresh(boot));
  unpack(python, boot.files);
  const listing = new TextDecoder().decode(fileOf(boot.files, "rest.txt"));
  python.pyimport("parlour.hosts.site.rest").install(listing, () => restOfLibrary(boot));
  return python;
}

const options = () => ({
  indexURL: "file:///",
  createPyodideModule,
  lockFileContents: PYODIDE_LOCK,
  env: { PYTHONHASHSEED: "0" }, // or a set's order, and so a mark, could change each run
  stdout: printLine,
  stderr: printLine,
});

/** From build/site.py. */
declare const PYODIDE_LOCK: string;

async function restore(snapshot: ArrayBuffer): Promise<PyodideAPI> {
  const python = await loadPyodide({ ...options(), _loadSnapshot: snapshot });
  python.runPython("import random; random.seed()");
  return python;
}

/** A page's Python is copied once it has started, for the next visit. That saves a download. */
async function startAfresh(boot: Boot): Promise<PyodideAPI> {
  const _makeSnapshot = boot.role === "page";
  const python = await loadPyodide({ ...options(), _makeSnapshot });
  if (_makeSnapshot) {
    python.runPython(`import ${IN_SNAPSHOT}`);
    boot.snapshot = new Blob([python.makeMemorySnapshot() as Uint8Array<ArrayBuffer>]);
    postMessage({ snapshot: boot.snapshot });
  }
  return python;
}

/** The build leaves these zips uncompressed, so each file can be a view of its zip's bytes. */
export function unpack({ FS }: PyodideAPI, files: Files): void {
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
      const path = `${PACKAGES}/${new TextDecoder().decode(take(nameLength))}`;
      FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      FS.writeFile(path, take(size), { canOwn: true });
    }
  }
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
