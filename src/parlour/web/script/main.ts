// Shows the page that the address names.

import { DEVICES } from "./devices";
import { loadFiles } from "./loading";
import { claimTab, readStorage, storage } from "./storage";
import { type Device, View } from "./view";

const root = document.querySelector("main") as HTMLElement;
const tab = claimTab();
let open: { page: string; view: Promise<View> } | undefined;

/** A page sets its own address with the effect `address`, and hears of others as `navigated`. */
const address: Device = () => ({
  address: (fragment: string, isNew: boolean) =>
    history[isNew ? "pushState" : "replaceState"](history.state, "", `#${fragment}`),
});

async function openPage(page: string, fragment: string, devices: Device[]): Promise<View> {
  const files = await loadFiles(page);
  const site = location.href.replace(/#.*/s, "");
  const start = { page, site, fragment, tab: await tab, stored: readStorage() };
  return new View(root, files, start, [storage, address, ...devices]);
}

async function route(): Promise<void> {
  const fragment = location.hash.slice(1);
  const page = fragment.replace(/=.*/s, "");
  if (open?.page === page) return (await open.view).send("navigated", fragment);
  (await open?.view)?.close();
  const devices = DEVICES[page];
  open = devices && { page, view: openPage(page, fragment, devices) };
  document.body.dataset.page = devices ? page : "home";
}

addEventListener("hashchange", route);
route();
