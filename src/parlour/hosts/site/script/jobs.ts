// The line between a page's Python and a worker that does its jobs: see jobs.py.
//
// A busy worker hears no messages, and a static host cannot allow shared memory. So each job gets
// the address of an empty blob, which the worker reads now and then. Revoking it stops the job.

import type { PyBuffer } from "pyodide/ffi";
import type { StoredLibrary } from "./library";
import { type Boot, startPython } from "./python";

type Work = (
  task: Uint8Array,
  isStopped: () => boolean,
  post: (news: PyBuffer) => void,
) => PyBuffer;

class Ticket {
  readonly address = URL.createObjectURL(new Blob());
  readonly news: Uint8Array[] = [];
  isWanted = true;

  interrupt(): void {
    this.isWanted = false;
    URL.revokeObjectURL(this.address);
  }

  take(): Uint8Array[] {
    return this.news.splice(0);
  }
}

export class JobWorker {
  failure = "";
  isReady = false;
  private readonly worker: Worker;
  /** The job in hand, then those that wait. */
  private readonly tickets: Ticket[] = [];

  constructor(boot: Boot, onDone: () => void) {
    this.worker = startPython(boot);
    this.worker.onmessage = ({ data }) => {
      if ("news" in data) this.tickets[0]?.news.push(data.news);
      else if ("ready" in data) this.isReady = true;
      else if ("failure" in data) this.failure = data.failure;
      else if ("done" in data) {
        this.tickets.shift()?.interrupt();
        onDone();
      } else postMessage(data);
    };
  }

  /** How many of its jobs have been neither finished nor interrupted. */
  wanted(): number {
    return this.tickets.filter((ticket) => ticket.isWanted).length;
  }

  start(task: PyBuffer): Ticket {
    const ticket = new Ticket();
    this.tickets.push(ticket);
    this.worker.postMessage({ task: task.toJs(), address: ticket.address });
    return ticket;
  }

  end(): void {
    this.worker.terminate();
  }
}

export function serveJobs(work: Work, library: StoredLibrary) {
  const post = (news: PyBuffer) => postMessage({ news: news.toJs() });
  let turn = Promise.resolve();
  postMessage({ ready: true });
  return ({ data }: MessageEvent) => {
    turn = turn.then(async () => {
      const last = await library.serve(() => work(data.task, () => isRevoked(data.address), post));
      post(last);
      last.destroy();
      postMessage({ done: true });
    });
    return turn;
  };
}

function isRevoked(address: string): boolean {
  const request = new XMLHttpRequest();
  try {
    request.open("GET", address, false);
    request.send();
    return false;
  } catch {
    return true;
  }
}
