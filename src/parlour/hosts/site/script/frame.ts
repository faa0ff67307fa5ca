// The script inside the frame that sandbox.ts makes. Its Python is page/workshop/stage.py.

import { DEVICES } from "./devices";
import type { Files } from "./python";
import { View } from "./view";

export type Order =
  | { files: Files; site: string }
  | { prepare: string }
  | { page: string; options: object; folder: Record<string, string> };

const BATCH_MILLISECONDS = 100;
let view: View | undefined;
let isRunning = false;
const lines: string[] = [];

function printed(line: string): void {
  lines.push(line);
}

function scored(points: number): void {
  parent.postMessage(points, "*");
}

function refuse(): void {
  view?.send("notice", "Nothing can be saved or copied from a game in the workshop.");
}

/** Not before the run, since nobody listens to a spare frame that fails to start. */
function report(): void {
  if (isRunning && lines.length) parent.postMessage(lines.splice(0).join("\n"), "*");
}

function obey(order: Order): void {
  if ("files" in order) {
    const start = { page: "workshop.stage", site: order.site, fragment: "", tab: 1, stored: {} };
    const root = document.querySelector("main") as HTMLElement;
    root.innerHTML = '<p class="stage-status">Starting Python…</p>';
    view = new View(root, order.files, start, [
      () => ({ printed, scored, download: refuse, copy: refuse }),
    ]);
    view.ready.catch(() => {}); // It has been printed.
  } else if ("prepare" in order) {
    view?.send("prepare", order.prepare);
  } else {
    isRunning = true;
    document.body.dataset.page = order.page;
    view?.send("run", order.page, order.options, order.folder);
    view?.attach(DEVICES[order.page] ?? []);
  }
}

/** A sandbox submits no form, so a page would never hear that a dialog was answered. */
function submit(event: Event): void {
  const button = (event.target as Element).closest("button");
  if (button?.type !== "submit" || !button.form?.reportValidity()) return;
  event.preventDefault();
  button.form.dispatchEvent(new Event("submit"));
}

addEventListener("click", submit);
addEventListener("message", ({ source, data }) => source === parent && obey(data));
setInterval(report, BATCH_MILLISECONDS);
