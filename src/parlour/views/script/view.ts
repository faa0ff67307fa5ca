// Shows one page, whose Python runs in a worker: sends it events, and carries out its effects.

import { keyName, patch, readFiles, type Tree } from "./dom";
import { type Files, startPython } from "./python";

export interface Start {
  /** A package in web/page. */
  page: string;
  site: string;
  fragment: string;
  /** A number that no other open tab has. */
  tab: number;
  stored: Record<string, string>;
}

// biome-ignore lint/suspicious/noExplicitAny: each effect states its own values.
export type Effects = Record<string, (...values: any[]) => unknown>;

/** Gives a view more effects, and may send it events until its `signal` is aborted. */
export type Device = (view: View) => Effects;

const HIDDEN_TICK_MILLISECONDS = 250;

export class View {
  /** Resolves once the page is on show. */
  readonly ready: Promise<void>;
  private readonly ending = new AbortController();
  readonly signal = this.ending.signal;
  private readonly worker: Worker;
  private readonly effects: Effects;
  private shortcuts: string[] = [];
  private isTicking = false;

  constructor(
    readonly root: HTMLElement,
    readonly files: Files,
    start: Start,
    devices: Device[],
  ) {
    this.worker = startPython({
      role: "browser",
      files,
      start: JSON.stringify({ ...start, now: performance.now() / 1000 }),
    });
    this.effects = {
      tree: (tree: number, nodes: Tree[]) => this.show(tree, nodes),
      shortcuts: (names: string[]) => Object.assign(this, { shortcuts: names }),
      title: (title: string) => Object.assign(document, { title }),
      click: (id: string) => document.getElementById(id)?.click(),
      copy: (text: string) => this.copy(text),
      download,
      printed: (line: string) => console.log(line),
    };
    this.attach(devices);
    this.ready = new Promise((resolve, reject) => {
      this.worker.onerror = (event) => reject(new Error(event.message));
      this.worker.onmessage = ({ data }) => {
        if ("printed" in data) return this.effects.printed?.(data.printed);
        if ("failure" in data) {
          this.effects.printed?.(data.failure);
          return reject(new Error(data.failure));
        }
        if (data.answers === "tick") this.isTicking = false;
        for (const [name, ...values] of JSON.parse(data.effects)) this.effects[name]?.(...values);
        resolve();
      };
    });
    this.listen();
    this.tick();
  }

  attach(devices: Device[]): void {
    Object.assign(this.effects, ...devices.map((device) => device(this)));
  }

  /** To the page's listener of that name, if it has one. */
  send(name: string, ...values: unknown[]): void {
    this.worker.postMessage({ name, json: JSON.stringify([name, ...values]) });
  }

  close(): void {
    this.ending.abort();
    this.worker.terminate();
    this.root.replaceChildren();
  }

  private show(tree: number, nodes: Tree[]): void {
    patch(this.root, nodes, (handler, values) => this.sendLater(["handle", tree, handler], values));
  }

  private sendLater(event: [string, ...unknown[]], values: unknown[] | Promise<unknown[]>): void {
    Promise.resolve(values).then(
      (known) => this.send(...event, ...known),
      (error: Error) => this.send("notice", error.message),
    );
  }

  /** One at a time, so that a slow machine drops frames and never falls behind. */
  private tick(): void {
    if (!this.isTicking) this.send("tick", performance.now() / 1000);
    this.isTicking = true;
  }

  private listen(): void {
    const options = { signal: this.signal };
    const frame = () => this.signal.aborted || [this.tick(), requestAnimationFrame(frame)];
    requestAnimationFrame(frame);
    const timer = setInterval(() => document.hidden && this.tick(), HIDDEN_TICK_MILLISECONDS);
    this.signal.addEventListener("abort", () => clearInterval(timer));
    const hide = () => this.send("hidden", document.hidden);
    document.addEventListener("visibilitychange", hide, options);
    addEventListener("keydown", (event) => this.press(event), options);
    addEventListener("dragover", (event) => event.preventDefault(), options);
    addEventListener("drop", (event) => this.take(event, event.dataTransfer), options);
    addEventListener("paste", (event) => this.take(event, event.clipboardData), options);
  }

  private press(event: KeyboardEvent): void {
    if (isTyping(event) || !this.shortcuts.includes(keyName(event))) return;
    event.preventDefault();
    this.send("shortcut", keyName(event));
  }

  private take(event: Event, data: DataTransfer | null): void {
    if (!data || isTyping(event)) return;
    event.preventDefault();
    if (data.files.length) this.sendLater(["files"], readFiles(data.files).then(Array.of));
    else this.send("pasted", data.getData("text"));
  }

  private async copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      prompt("The browser did not allow copying. Copy it from here:", text);
    }
  }
}

export function isTyping({ target }: Event): boolean {
  const fields = "input, textarea, select, dialog, [contenteditable]";
  return target instanceof Element && target.closest(fields) !== null;
}

export function download(name: string, base64: string): void {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
