// The site's script: Python runs in a worker, and keeps things in the browser's storage.

import { codingDevices } from "../../../views/script/coding.js";
import { progress, show, word } from "../../../views/script/curtain.js";
import { start } from "../../../views/script/start.js";
import type { Device } from "../../../views/script/view.js";
import { loadFiles } from "./loading";
import { type Files, startPython } from "./python";
import { readStorage, storage } from "./storage";

/** The smallest module with a SIMD instruction: a function that gives `i8x16.splat(0)`. */
const SIMD_MODULE = "AGFzbQEAAAABBQFgAAF7AwIBAAoIAQYAQQD9Dws=";

let worker: Worker | undefined;

function isRecentEnough(): boolean {
  const module = Uint8Array.from(atob(SIMD_MODULE), (letter) => letter.charCodeAt(0));
  return (
    typeof WebAssembly === "object" &&
    WebAssembly.validate(module) &&
    "toWellFormed" in String.prototype
  );
}

function boot(files: Files, stored: Record<string, string>): Worker {
  const site = location.href.replace(/#.*/s, "");
  const start = JSON.stringify({ site, languages: navigator.languages, stored });
  const python = startPython({ role: "page", files, start });
  const fail = (reason: string) => show("failed", `${word("failed")} ${reason}`);
  python.onerror = ({ message }) => fail(message);
  python.onmessage = ({ data }) => {
    if ("printed" in data) console.log(data.printed);
    else if ("failure" in data) fail(data.failure.trim().split("\n").pop());
    else hear(data.effects);
  };
  return python;
}

async function prepare(page: string): Promise<Device[]> {
  if (!isRecentEnough()) throw new Error(word("old"));
  const report = (fraction: number) => progress(word("downloading"), fraction);
  const [files, stored] = await Promise.all([loadFiles(page, report), worker ? {} : readStorage()]);
  progress(word("starting"));
  if (worker) worker.postMessage({ files });
  else worker = boot(files, stored);
  return codingDevices(files);
}

async function keepOffline(): Promise<void> {
  await navigator.serviceWorker.register("service-worker.js");
}

const hear = start({
  post: (event) => worker?.postMessage({ event }),
  prepare,
  devices: [storage],
});
keepOffline().catch(() => {}); // Plain HTTP and forbidden storage rule it out, but not play.
