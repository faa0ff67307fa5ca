// The site's script: Python runs in a worker, and keeps things in the browser's storage.

import { codingDevices } from "../../../views/script/coding.js";
import { progress, show, word } from "../../../views/script/curtain.js";
import { start } from "../../../views/script/start.js";
import type { Device } from "../../../views/script/view.js";
import { SNAPSHOT } from "./listing";
import { addressOfRest, download, keepBlob, keptBlob, unpacked } from "./loading";
import { type Boot, startPython } from "./python";
import { readStorage, storage } from "./storage";

/** The smallest module with a SIMD instruction: a function that gives `i8x16.splat(0)`. */
const SIMD_MODULE = "AGFzbQEAAAABBQFgAAF7AwIBAAoIAQYAQQD9Dws=";

const SETTLING_MILLISECONDS = 2000;

/** From build/site.py: its path, if there is one. */
declare const PUBLISHED_LIBRARY: string;

let worker: Worker | undefined;
/** Events from before there was a worker. */
const early: string[] = [];
const filesSent = new Set<string>();
let supplied = Promise.resolve();
let wake = () => {};

const waking: Device = (view) => {
  wake = () => view.tick();
  return {};
};

function isRecentEnough(): boolean {
  const module = Uint8Array.from(atob(SIMD_MODULE), (letter) => letter.charCodeAt(0));
  return (
    typeof WebAssembly === "object" &&
    WebAssembly.validate(module) &&
    "toWellFormed" in String.prototype
  );
}

async function whatIsKept() {
  const [stored, snapshot, restAddress] = await Promise.all([
    readStorage(),
    keptBlob(SNAPSHOT),
    addressOfRest(),
  ]);
  const site = location.href.replace(/#.*/s, "");
  const device: Navigator & { deviceMemory?: number } = navigator;
  const { languages, hardwareConcurrency: cores, deviceMemory } = device;
  const start = JSON.stringify({ site, languages, stored, cores, memory_gb: deviceMemory });
  const published = PUBLISHED_LIBRARY && new URL(PUBLISHED_LIBRARY, site).href;
  const library = { site: new URL(".", site).pathname, published };
  return { start, snapshot, restAddress, library };
}

function boot(given: Boot): Worker {
  const python = startPython(given, Object.values(given.files));
  const fail = (reason: string) => {
    console.error(reason);
    show("failed", `${word("failed")} ${reason.trim().split("\n").pop()}`);
  };
  python.onerror = ({ message }) => fail(message);
  python.onmessage = ({ data }) => {
    if ("printed" in data) console.log(data.printed);
    else if ("failure" in data) fail(data.failure);
    else if ("snapshot" in data) keepBlob(SNAPSHOT, data.snapshot);
    else if ("wake" in data) wake();
    else hear(data.effects);
  };
  for (const event of early.splice(0)) python.postMessage({ event });
  return python;
}

async function prepare(page: string): Promise<Device[]> {
  if (!isRecentEnough()) throw new Error(word("old"));
  const report = (fraction: number) => progress(word("downloading"), fraction);
  const names = await download(page, report);
  progress(word("starting"));
  supplied = supplied.catch(() => {}).then(() => supply(names));
  await supplied;
  return codingDevices(await unpacked(names.includes("coding.js") ? names : []));
}

/** Start Python, or give it the files that it lacks. */
async function supply(names: string[]): Promise<void> {
  const files = await unpacked(names.filter((name) => !filesSent.has(name)));
  if (worker) worker.postMessage({ files }, Object.values(files));
  else worker = boot({ role: "page", files, ...(await kept) });
  for (const name of names) filesSent.add(name);
}

/** It downloads the whole site, so it waits until the first page has been drawn. */
async function keepOffline(): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, SETTLING_MILLISECONDS));
  await navigator.serviceWorker.register("service-worker.js");
  await navigator.serviceWorker.ready;
  worker?.postMessage({ files: {}, restAddress: await addressOfRest() });
}

// Only Safari has this, and it is true on the Home Screen.
document.documentElement.toggleAttribute(
  "data-erases",
  Reflect.get(navigator, "standalone") === false,
);
document.documentElement.toggleAttribute("data-returns", !!navigator.serviceWorker?.controller);
const kept = whatIsKept();
const hear = start({
  post: (event) => (worker ? worker.postMessage({ event }) : early.push(event)),
  prepare,
  // Plain HTTP and forbidden storage rule it out, but not play.
  opened: () => keepOffline().catch(() => {}),
  devices: [waking, storage],
});
