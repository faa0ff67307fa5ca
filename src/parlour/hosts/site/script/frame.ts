// The script inside the frame that sandbox.ts makes. Its Python is sandbox.py.

import { DEVICES } from "../../../views/script/devices.js";
import { type Device, View } from "../../../views/script/view.js";
import { type Files, startPython } from "./python";

export type Order =
  | { files: Files; language: string }
  | { prepare: string }
  | { page: string; options: Record<string, unknown>; folder: Record<string, string> };

const BATCH_MILLISECONDS = 100;
let view: View | undefined;
let isRunning = false;
const lines: string[] = [];
/** It is shown until Python has opened the page. */
const status = document.createElement("p");

/** Only text and points leave the sandbox. */
const walls: Device = (view) => {
  const refuse = () => view.send("refused");
  return {
    scored: (points) => parent.postMessage(points, "*"),
    address() {},
    visit: refuse,
    choose_files: refuse,
    download: refuse,
    copy: refuse,
    copy_picture: refuse,
    share: refuse,
  };
};

/** Not before the run, since nobody listens to a spare frame that fails to start. */
function report(): void {
  if (isRunning && lines.length) parent.postMessage(lines.splice(0).join("\n"), "*");
}

/** From lookout.py. */
function showBusy(at: string, done: number, total: number): void {
  parent.postMessage({ at }, "*");
  const progress = `<progress aria-label="Marking" value="${Number(done)}" max="${Number(total)}">
    </progress><span>Case ${Number(done) + 1} of ${Number(total)}</span>`;
  status.innerHTML = `<strong>Your code is running…</strong>${total > 1 ? progress : ""}
    <span>If it never ends, Stop shows the line that it is on.</span>`;
}

function begin(files: Files, language: string): View {
  const root = document.getElementById("page") as HTMLElement;
  root.after(Object.assign(status, { className: "sandbox-status", innerText: "Starting Python…" }));
  const worker = startPython({ role: "sandbox", files, start: language });
  const post = (event: string) => worker.postMessage({ event });
  const view = new View(root, post, [walls], (page) => DEVICES.get(page) ?? []);
  worker.onmessage = ({ data }) => {
    if ("effects" in data) view.hear(data.effects);
    else if ("busy" in data) showBusy(...(data.busy as Parameters<typeof showBusy>));
    else lines.push(data.printed ?? data.failure);
    if (view.page !== undefined) status.remove();
  };
  return view;
}

function obey(order: Order): void {
  if ("files" in order) {
    view = begin(order.files, order.language);
  } else if ("prepare" in order) {
    view?.send("prepare", order.prepare);
  } else {
    isRunning = true;
    view?.send("run", order.page, order.options, order.folder);
  }
}

/** A sandbox submits no form, so a page would never hear that a dialog was answered. */
function submit(event: Event): void {
  const button = (event.target as Element).closest("button");
  if (button?.type !== "submit" || !button.form?.reportValidity()) return;
  event.preventDefault();
  button.form.dispatchEvent(new Event("submit"));
}

/** An address would put another document in the frame, so Python follows it instead. */
function follow(event: Event): void {
  const address = (event.target as Element).closest("a")?.getAttribute("href");
  if (!address) return;
  event.preventDefault();
  view?.send("followed", address.slice(1));
}

addEventListener("click", submit);
addEventListener("click", follow);
addEventListener("message", ({ source, data }) => source === parent && obey(data));
setInterval(report, BATCH_MILLISECONDS);
