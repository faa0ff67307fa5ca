// A worker that runs Python: a page's own, or one for its jobs.

import "./pyodide-setting";
import { loadPyodide, type PyodideAPI } from "pyodide";
// @ts-expect-error The package has no types for it.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { JobWorker, serveJobs } from "./jobs";
import { Kernels } from "./kernels";
import { type Boot, type Files, fileOf } from "./python";

const LINE_MILLISECONDS = 1;
const MAX_LINE_CHARACTERS = 1000;
let nextLine = 0;

/** It waits as a slow terminal would, so that printing in an endless loop cannot swamp the page. */
function printLine(line: string): void {
  while (performance.now() < nextLine);
  nextLine = performance.now() + LINE_MILLISECONDS;
  postMessage({ printed: line.slice(0, MAX_LINE_CHARACTERS) });
}

async function loadPython({ files }: Boot): Promise<PyodideAPI> {
  const fetchFile = async (address: unknown) =>
    new Response(fileOf(files, String(address).replace(/.*\//, "")), {
      headers: { "Content-Type": "application/wasm" },
    });
  globalThis.fetch = fetchFile;
  const python = await loadPyodide({
    indexURL: "file:///",
    createPyodideModule,
    lockFileContents: new TextDecoder().decode(fileOf(files, "pyodide-lock.json")),
    env: { PYTHONHASHSEED: "0" }, // or a set's order, and so a mark, could change each run
    stdout: printLine,
    stderr: printLine,
  });
  install(python, Object.entries(files));
  return python;
}

function install(python: PyodideAPI, files: [string, ArrayBuffer][]): void {
  const extractDir = python.runPython("import site; site.getsitepackages()[0]");
  for (const [name, content] of files) {
    if (name.startsWith("packages-")) python.unpackArchive(content, "zip", { extractDir });
  }
}

async function begin(boot: Boot): Promise<(event: MessageEvent) => void> {
  const python = await loadPython(boot);
  Object.assign(globalThis, { python }); // for the browser's console, and for benchmarks
  const receive = python.pyimport(`parlour.hosts.site.${boot.role}`).run(boot.start, {
    spawn: () => new JobWorker({ ...boot, role: "jobs" }),
    kernels: (tableBytes: number) => new Kernels(boot.files, tableBytes),
  });
  if (boot.role === "jobs") return serveJobs(receive);
  return ({ data }: MessageEvent<{ event: string } | { files: Files }>) => {
    if ("event" in data) return postMessage({ effects: receive(data.event) });
    install(
      python,
      Object.entries(data.files).filter(([name]) => !boot.files[name]),
    );
    Object.assign(boot.files, data.files);
  };
}

self.onmessage = ({ data }) => {
  const ready = begin(data);
  const fail = (error: Error) => postMessage({ failure: error.message });
  ready.catch(fail);
  self.onmessage = (event) => ready.then((receive) => receive(event)).catch(fail);
};
