// A worker that runs Python: a page's own, or one for its jobs.

import { loadPython, unpack } from "./interpreter";
import { JobWorker, serveJobs } from "./jobs";
import { Kernels } from "./kernels";
import { StoredLibrary } from "./library";
import type { Boot, Supplies } from "./python";

async function begin(boot: Boot): Promise<(event: MessageEvent) => void> {
  const python = await loadPython(boot);
  Object.assign(globalThis, { python }); // for the browser's console, and for benchmarks
  const library = new StoredLibrary(boot.library);
  // A review's next search, or a look-up's answer, should not wait for the timer's next tick.
  const wake = () => boot.role === "page" && postMessage({ wake: true });
  const receive = python.pyimport(`parlour.hosts.site.${boot.role}`).run(boot.start, {
    spawn: () => new JobWorker({ ...boot, role: "jobs" }, wake),
    kernels: (tableBytes: number) => new Kernels(boot.files, tableBytes),
    library,
  });
  if (boot.role === "jobs") return serveJobs(receive, library);
  return ({ data }: MessageEvent<{ event: string } | Supplies>) => {
    if ("event" in data) return postMessage({ effects: receive(data.event) });
    unpack(python, data.files);
    Object.assign(boot, data, { files: { ...boot.files, ...data.files } });
  };
}

self.onmessage = ({ data }) => {
  const ready = begin(data);
  const fail = (error: Error) => postMessage({ failure: error.message });
  ready.catch(fail);
  self.onmessage = (event) => ready.then((receive) => receive(event)).catch(fail);
};
