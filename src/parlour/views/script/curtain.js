// What index.html shows while there is no Python to speak to. Its texts come from shell.py.

/** @import { Tree } from "./dom.js" */

const LANGUAGE_KEY = "parlour-language";
/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @type {Record<string, { words: Record<string, string>, home: Tree[] }>} */
const TEXTS = JSON.parse(find("#texts").textContent);

/** Those of the language that Python last used here, or else of the browser's. */
export function texts() {
  return /** @type {typeof TEXTS[string]} */ (TEXTS[document.documentElement.lang]);
}

export function guessLanguage() {
  const wanted = navigator.languages.map((tag) => tag.replace(/-.*/, ""));
  try {
    wanted.unshift(localStorage.getItem(LANGUAGE_KEY) ?? "");
  } catch {} // Storage may be forbidden.
  document.documentElement.lang = wanted.find((code) => Object.hasOwn(TEXTS, code)) ?? "en";
}

/** @param {string} code */
export function keepLanguage(code) {
  document.documentElement.lang = code;
  try {
    localStorage.setItem(LANGUAGE_KEY, code);
  } catch {}
}

/** @param {string} key Of `WORDS` in shell.py. */
export const word = (key) => texts().words[key] ?? key;

/**
 * @param {"ready" | "loading" | "failed" | "disconnected"} state
 * @param {string} [text]
 */
export function show(state, text = "") {
  document.body.dataset.state = state;
  find("#page").inert = state !== "ready";
  // A dialog would cover the curtain.
  if (state !== "ready") for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  find("#curtain button").textContent = word("again");
  find("#curtain a").textContent = word("home");
  progress(text);
}

/**
 * @param {string} text
 * @param {number} [fraction]
 */
export function progress(text, fraction) {
  const [line, bar] = [find("#state"), find("#curtain progress")];
  if (line.textContent !== text) line.textContent = text;
  if (fraction === undefined) bar.removeAttribute("value");
  else bar.setAttribute("value", String(fraction));
}
