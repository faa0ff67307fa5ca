// Shows the page that the address names, with progress until it is ready.

import { DEVICES } from "./devices";
import { loadFiles } from "./loading";
import { claimTab, readStorage, storage } from "./storage";
import { type Device, View } from "./view";

/** The smallest module with a SIMD instruction: a function that gives `i8x16.splat(0)`. */
const SIMD_MODULE = "AGFzbQEAAAABBQFgAAF7AwIBAAoIAQYAQQD9Dws=";
const TOO_OLD =
  "This browser lacks WebAssembly SIMD, or has it turned off. Try a newer Chrome, Edge, Firefox or Safari.";

const root = document.querySelector("main") as HTMLElement;
const bar = document.querySelector("#loading progress") as HTMLProgressElement;
const homeTitle = document.title;
const tab = claimTab();
let open: { page: string; view?: View } | undefined;

/** A page sets its own address with the effect `address`, and hears of others as `navigated`. */
const address: Device = () => ({
  address: (fragment: string, isNew: boolean) =>
    history[isNew ? "pushState" : "replaceState"](history.state, "", `#${fragment}`),
});

/** static/home.css shows the part of the page that goes with the state. */
function show(state: "ready" | "loading" | "failed", text = ""): void {
  document.body.dataset.state = state;
  const line = document.querySelector(`#${state} p`);
  if (line && line.textContent !== text) line.textContent = text;
}

function hasSimd(): boolean {
  const module = Uint8Array.from(atob(SIMD_MODULE), (letter) => letter.charCodeAt(0));
  return typeof WebAssembly === "object" && WebAssembly.validate(module);
}

async function openPage(page: string, devices: Device[]): Promise<void> {
  const opening: typeof open = { page };
  open = opening;
  const isWanted = () => open === opening;
  try {
    if (!hasSimd()) throw new Error(TOO_OLD);
    bar.value = 0;
    show("loading", "Downloading…");
    const files = await loadFiles(page, (done, total) => {
      if (isWanted()) bar.value = done / total;
    });
    const start = { page, tab: await tab, stored: readStorage() };
    if (!isWanted()) return;
    bar.removeAttribute("value");
    show("loading", "Starting Python…");
    const place = { site: location.href.replace(/#.*/s, ""), fragment: location.hash.slice(1) };
    opening.view = new View(root, files, { ...start, ...place }, [storage, address, ...devices]);
    await opening.view.ready.catch((error: Error) => {
      throw new Error(`Parlour could not start: ${error.message.trim().split("\n").pop()}`);
    });
    if (isWanted()) show("ready");
  } catch (error) {
    if (isWanted()) show("failed", (error as Error).message);
  }
}

/** The event has the address, since the page may have replaced it before the event arrives. */
function route(event?: HashChangeEvent): void {
  const fragment = new URL(event?.newURL ?? location.href).hash.slice(1);
  // Following a link makes a history entry without the number that a reload looks for.
  tab.then((number) => history.replaceState({ tab: number }, ""));
  const page = fragment.replace(/=.*/s, "");
  if (open?.page === page) {
    open.view?.send("navigated", fragment);
    return;
  }
  open?.view?.close();
  open = undefined;
  document.title = homeTitle;
  document.body.dataset.page = page ? "unknown" : "home";
  const devices = Object.hasOwn(DEVICES, page) && DEVICES[page];
  if (devices) {
    document.body.dataset.page = page;
    openPage(page, devices);
  } else if (page) {
    show("failed", "This link leads to nothing in Parlour. It may be damaged or cut short.");
  } else {
    show("ready");
  }
}

async function keepOffline(): Promise<void> {
  await navigator.serviceWorker.register("service-worker.js");
}

addEventListener("hashchange", route);
route();
keepOffline().catch(() => {}); // Plain HTTP and forbidden storage rule it out, but not play.
