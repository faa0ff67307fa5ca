// Naming keys, and telling whose they are.

/** @type {Record<string, string>} */
const MARKS = { Comma: ",", Period: ".", Slash: "/", BracketLeft: "[", BracketRight: "]" };

/**
 * Such as `Ctrl+Shift+Z`, `ArrowLeft` or `Space`. A Mac's Command counts as Ctrl.
 * @param {KeyboardEvent} event
 */
export function keyName({ key, code, ctrlKey, metaKey, altKey, shiftKey }) {
  // In another alphabet, or under an input method, a key goes by its place.
  const isForeign = key === "Process" || (key.length === 1 && key > "~");
  const sign = isForeign ? (MARKS[code] ?? code.replace(/^(Key|Digit)/, "")) : key;
  const name = sign === " " ? "Space" : sign.length === 1 ? sign.toUpperCase() : sign;
  const held = [(ctrlKey || metaKey) && "Ctrl", altKey && "Alt", shiftKey && "Shift"];
  return [...held.filter(Boolean), name].join("+");
}

/**
 * Whether a dialog or the control with the focus has its own use for a key, a paste or a drop.
 * @param {Event} event
 */
export function isTaken(event) {
  if (document.querySelector("dialog[open]")) return true;
  const [{ target }, key] = [event, event instanceof KeyboardEvent ? event.key : ""];
  if (!(target instanceof Element)) return false;
  if (target.matches('[type="range"]')) return /^(Arrow|Home|End|Page)/.test(key);
  if (target.closest('a, button, summary, [type="checkbox"]'))
    return key === "Enter" || key === " ";
  return target.closest("input, textarea, select, [contenteditable]") !== null;
}
