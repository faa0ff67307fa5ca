// Shows the page that the address names, in either host, with progress until it is ready.

/** @import { Device } from "./view.js" */
import { guessLanguage, keepLanguage, show, texts, word } from "./curtain.js";
import { DEVICES } from "./devices.js";
import { files } from "./files.js";
import { sharing } from "./sharing.js";
import { View } from "./view.js";

/**
 * @typedef {object} Host
 * @property {(event: string) => void} post
 * @property {(page: string) => Promise<Device[]>} prepare Resolves once Python can open the page,
 *   with any devices that had to be fetched for it.
 * @property {() => void} [opened] Called once, when Python has opened its first page.
 * @property {Device[]} devices
 */

/**
 * Gives the function that takes Python's answers.
 * @param {Host} host
 */
export function start(host) {
  /** @type {Map<string, Device[]>} */
  const fetched = new Map();
  /** The number of the event that told Python of the address, once it has been sent. */
  let told = Infinity;
  let turns = 0;

  /** @type {Device} */
  const place = (view) => ({
    language: keepLanguage,
    visit: (hash) => Object.assign(location, { hash }),
    address(fragment, isNew) {
      if (view.answered < told) return; // Python has yet to hear that the visitor has moved on.
      history[isNew ? "pushState" : "replaceState"](null, "", `#${fragment}`);
    },
  });
  const view = new View(
    /** @type {HTMLElement} */ (document.getElementById("page")),
    (event) => host.post(event),
    [place, files, sharing, ...host.devices],
    (page) => [...(DEVICES.get(page) ?? []), ...(fetched.get(page) ?? [])],
  );

  /** @param {string} address Not `location`'s, which Python may have changed since. */
  async function route(address) {
    const [fragment, turn] = [new URL(address).hash.slice(1), ++turns];
    const page = fragment.replace(/[/=].*/s, "") || "home";
    const isPreview =
      ["", "home"].includes(fragment) && view.page === undefined && texts().home.length > 0;
    told = Infinity;
    if (isPreview) view.show(0, texts().home);
    show(isPreview || page === view.page ? "ready" : "loading", word("starting"));
    try {
      if (!fetched.has(page)) fetched.set(page, await host.prepare(page));
    } catch (error) {
      if (turn === turns && !isPreview) show("failed", /** @type {Error} */ (error).message);
      return;
    }
    if (turn !== turns) return;
    history.replaceState(null, "", address);
    view.send("navigated", fragment);
    told = view.sent;
  }

  guessLanguage();
  addEventListener("hashchange", ({ newURL }) => route(newURL));
  queueMicrotask(() => route(location.href));
  return (/** @type {string} */ answer) => {
    if (view.answered + 1 === told) show("ready"); // First, so that elements can take the focus.
    const wasOpen = view.page !== undefined;
    view.hear(answer);
    if (!wasOpen && view.page !== undefined) host.opened?.();
  };
}
