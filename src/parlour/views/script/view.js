// The script's end of the line to tab.py: sends it events, and carries out its effects.

/** @import { Effects, Events } from "./messages" */
import { patch } from "./dom.js";
import { guardAgainstDoubleTaps } from "./double-tap.js";
import { isTaken, keyName } from "./keys.js";

/**
 * Gives a view more effects, and may send it events until the signal is aborted.
 * @typedef {(view: View, signal: AbortSignal) => Partial<Effects>} Device
 */

const TICK_MILLISECONDS = 50;

export class View {
  /** The events that have been sent, and how many of them Python has answered. */
  sent = 0;
  answered = 0;
  /** The name of the page that Python has open. @type {string | undefined} */
  page;
  /** @type {Partial<Effects>} */
  #lasting;
  /** @type {Partial<Effects>} */
  #ofPage = {};
  #leaving = new AbortController();
  #post;
  /** @type {string[]} */
  #shortcuts = [];
  #isAnimated = false;
  #frame = 0;
  #lastTick = 0;

  /**
   * @param {HTMLElement} root
   * @param {(event: string) => void} post Each event is answered by one call of `hear`.
   * @param {Device[]} devices Those of every page.
   * @param {(page: string) => Device[]} devicesOf
   */
  constructor(root, post, devices, devicesOf) {
    this.root = root;
    this.#post = post;
    this.#lasting = {
      page: (name) => this.#open(name, devicesOf(name)),
      tree: (number, nodes) => this.show(number, nodes),
      title: (title) => Object.assign(document, { title }),
      shortcuts: (keys) => (this.#shortcuts = keys),
      animate: (isWanted) => this.#animate(isWanted),
      language: (lang) => Object.assign(document.documentElement, { lang }),
    };
    const { signal } = new AbortController();
    Object.assign(this.#lasting, ...devices.map((device) => device(this, signal)));
    setInterval(() => (document.hidden || !this.#isAnimated) && this.tick(), TICK_MILLISECONDS);
    document.addEventListener("visibilitychange", () => this.send("hidden", document.hidden));
    addEventListener("keydown", (event) => this.#press(event));
    guardAgainstDoubleTaps();
  }

  /**
   * @template {keyof Events} Name
   * @param {Name} name
   * @param {Events[Name]} values
   */
  send(name, ...values) {
    this.sent++;
    // Python could not save half of an emoji.
    const mend = (/** @type {string} */ _, /** @type {unknown} */ value) =>
      typeof value === "string" ? value.toWellFormed() : value;
    this.#post(JSON.stringify([name, ...values], mend));
  }

  /** @param {string} answer */
  hear(answer) {
    this.answered++;
    for (const [name, ...values] of JSON.parse(answer)) {
      const effect = Reflect.get(this.#ofPage, name) ?? Reflect.get(this.#lasting, name);
      try {
        if (!effect) throw new Error(`No effect is called ${name}.`);
        effect(...values);
      } catch (error) {
        reportError(error); // The rest may be what saves a game.
      }
    }
  }

  /** @type {Effects["tree"]} */
  show = (tree, nodes) => {
    const hadFocus = document.activeElement !== document.body;
    patch(this.root, nodes, (handler, values) => this.send("handle", tree, handler, values));
    // A screen reader whose place has gone starts again from the title.
    if (hadFocus && document.activeElement === document.body) {
      this.root.querySelector("h1")?.focus({ preventScroll: true });
    }
  };

  /**
   * @param {string} page
   * @param {Device[]} devices
   */
  #open(page, devices) {
    this.#leaving.abort();
    this.#leaving = new AbortController();
    this.page = document.body.dataset.page = page;
    this.#ofPage = Object.assign({}, ...devices.map((each) => each(this, this.#leaving.signal)));
  }

  /** @param {boolean} isWanted */
  #animate(isWanted) {
    const frame = () => {
      this.#frame = requestAnimationFrame(frame);
      this.tick();
    };
    this.#isAnimated = isWanted;
    cancelAnimationFrame(this.#frame);
    if (isWanted) frame();
  }

  /** One at a time, so that a slow machine drops frames and never falls behind. */
  tick() {
    if (this.page === undefined || this.answered < this.#lastTick) return;
    this.send("tick", performance.now() / 1000);
    this.#lastTick = this.sent;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (!event.key || isTaken(event) || !this.#shortcuts.includes(keyName(event))) return;
    event.preventDefault();
    this.send("shortcut", keyName(event));
  }
}
