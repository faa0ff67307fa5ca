// On a `data-pinches` canvas one finger paints, and two zoom and drag. So do the wheel and the
// mouse's other buttons.

/** @import { Device } from "./view.js" */
/** @typedef {[x: number, y: number]} Point */

const WHEEL_PIXELS_TO_DOUBLE = 300;

/** @type {Device} */
export const pinch = (view, signal) => {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  let isPainting = false;
  /** @type {(event: MouseEvent) => Point} */
  const place = ({ offsetX, offsetY }) => [offsetX, offsetY];
  /** @param {Event} event */
  const canvasOf = ({ target }) =>
    target instanceof Element && target.matches("[data-pinches]") ? target : null;

  /** @returns {[Point, number]} The point between the fingers, and how far apart they are. */
  function grip() {
    const [[x, y] = [0, 0], [otherX, otherY] = [x, y]] = pointers.values();
    return [[(x + otherX) / 2, (y + otherY) / 2], Math.hypot(x - otherX, y - otherY) || 1];
  }

  /** @param {PointerEvent} event */
  function down(event) {
    if (!canvasOf(event)) return;
    canvasOf(event)?.setPointerCapture(event.pointerId);
    if (isPainting) view.send("brush_up", false);
    isPainting = pointers.size === 0 && event.button === 0;
    pointers.set(event.pointerId, place(event));
    if (isPainting) view.send("brush_down", ...place(event));
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (!pointers.has(event.pointerId)) return;
    const [start, before] = grip();
    pointers.set(event.pointerId, place(event));
    const [end, after] = grip();
    if (isPainting) view.send("brush_move", ...end);
    else view.send("pinch", start, end, after / before);
  }

  /** @param {PointerEvent} event */
  function up(event) {
    if (pointers.delete(event.pointerId) && isPainting) view.send("brush_up", true);
    isPainting = false;
  }

  /** @param {WheelEvent} event */
  function wheel(event) {
    if (!canvasOf(event)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.ctrlKey ? 5 : 1); // A trackpad's pinch comes with Ctrl.
    view.send("pinch", place(event), place(event), 2 ** (-pixels / WHEEL_PIXELS_TO_DOUBLE));
  }

  addEventListener("pointerdown", down, { signal });
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", up, { signal });
  addEventListener("pointercancel", up, { signal });
  addEventListener("wheel", wheel, { signal, passive: false });
  return {};
};
