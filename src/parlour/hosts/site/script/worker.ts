// A worker that runs Python: a page's own, or one for its jobs.

import type { PyodideAPI } from "pyodide";
import { loadPython, unpack } from "./interpreter";
import { JobWorker, serveJobs } from "./jobs";
import { Kernels } from "./kernels";
import { StoredLibrary } from "./library";
import type { Boot, Supplies } from "./python";

const SIGALRM = 14;
const ALARM_MILLISECONDS = 200;

/** Python polls this for signals. It is meant to be shared memory, which a static host bars. */
function startAlarm(python: PyodideAPI): void {
  let due = 0;
  const signals = {
    get 0() {
      if (performance.now() < due) return 0;
      due = performance.now() + ALARM_MILLISECONDS;
      return SIGALRM;
    },
    set 0(_handled: number) {},
  };
  python.setInterruptBuffer(signals as unknown as Uint8Array);
}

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
    busy: (...busy: [string, number, number]) => postMessage({ busy }),
  });
  if (boot.role === "sandbox") startAlarm(python);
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
