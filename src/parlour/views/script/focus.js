// Lets the arrow keys and a gamepad work the menus, by moving the focus among their controls.

/** @import { Device } from "./view.js" */

/** @type {Record<string, [number, number]>} */
const WAYS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const SIDEWAYS_COST = 3;

/** @type {Device} */
export const focus = (view, signal) => {
  const topDialog = () => Array.from(document.querySelectorAll("dialog")).at(-1);

  /** @param {string} command */
  function obey(command) {
    const [dialog, way] = [topDialog(), WAYS[command]];
    /** @type {HTMLElement[]} */
    const controls = Array.from(
      (dialog ?? view.root).querySelectorAll("a[href], :is(button, input, select):enabled"),
    );
    const current = controls.find((control) => control === document.activeElement);
    document.body.dataset.steersFocus = "";
    if (command === "back") {
      if (dialog) dialog.dispatchEvent(new Event("cancel"));
      else controls.find((control) => control.matches(".bar > :first-child a"))?.click();
    } else if (!current) {
      const first = controls.find((each) => each.matches(".primary"));
      (first ?? controls.find((each) => each.closest("main, .content")))?.focus();
      if (command === "confirm") first?.click();
    } else if (!way) current.click();
    else if (!(way[0] && adjust(current, way[0]))) nearest(current, controls, way)?.focus();
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    const command = key === "Escape" ? "back" : key?.match(/^Arrow(.*)/)?.[1]?.toLowerCase();
    if (!command || event.defaultPrevented || altKey || ctrlKey || metaKey) return;
    if (key === "Escape" && topDialog()) return; // The browser closes it.
    const isField = target instanceof Element && target.matches("textarea, input:not([type])");
    if (isField) return;
    event.preventDefault();
    obey(command);
  }

  addEventListener("keydown", press, { signal });
  addEventListener("pointerdown", () => delete document.body.dataset.steersFocus, { signal });
  return { work_menu: obey };
};

/**
 * Whether the control is one that left and right set.
 * @type {(control: HTMLElement, step: number) => boolean}
 */
function adjust(control, step) {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + step + control.length) % control.length;
  } else if (control instanceof HTMLInputElement && /range|number/.test(control.type)) {
    control.stepUp(step);
  } else return false;
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type));
  return true;
}

/** @type {(from: Element, all: HTMLElement[], way: [number, number]) => HTMLElement | undefined} */
function nearest(from, all, [x, y]) {
  /** @param {Element} control */
  const boxOf = (control) => (control.closest("label") ?? control).getBoundingClientRect();
  const here = boxOf(from);
  const costs = all.map((control) => {
    const there = boxOf(control);
    const across = Math.max(0, there.left - here.right, here.left - there.right);
    const down = Math.max(0, there.top - here.bottom, here.top - there.bottom);
    const [dx, dy] = [there.x - here.x, there.y - here.y];
    const isBeyond = x
      ? (x > 0 ? there.left - here.right : here.left - there.right) > -2
      : (y > 0 ? there.top - here.bottom : here.top - there.bottom) > -2;
    const gap = x ? across + SIDEWAYS_COST * down : down + SIDEWAYS_COST * across;
    return isBeyond && there.width ? gap + Math.hypot(dx, dy) / 100 : Infinity;
  });
  const least = Math.min(...costs);
  return least < Infinity ? all[costs.indexOf(least)] : undefined;
}
