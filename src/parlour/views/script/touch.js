// Reports swipes anywhere on a screen that has a `data-swipes` canvas, and the mouse on that canvas.

/** @import { Device } from "./view.js" */

const SWIPE_PIXELS = 14;
/** A stroke this much more one way than the other is a turn. Until then it is still unclear. */
const CLEAR_RATIO = 1.4;

/** @type {Device} */
export const touch = (view, signal) => {
  /** @type {Map<number, { x: number, y: number, hasSwiped: boolean, seat: number }>} */
  const fingers = new Map();
  /** @type {(event: Event, selector: string) => Element | null} */
  const closest = ({ target }, selector) =>
    target instanceof Element ? target.closest(selector) : null;

  /** @param {PointerEvent} event */
  function down(event) {
    if (event.pointerType === "mouse") return move(event);
    if (!closest(event, ".screen:has([data-swipes])") || closest(event, "a, button, .open")) return;
    // When two steer at once, the second player has the left half, as on a keyboard.
    const seat = event.clientX < innerWidth / 2 ? 1 : 0;
    fingers.set(event.pointerId, { x: event.clientX, y: event.clientY, hasSwiped: false, seat });
  }

  /**
   * A turn counts at once, and the next is measured from there: the finger need never lift.
   * @param {PointerEvent} event
   */
  function move(event) {
    if (event.pointerType === "mouse" && event.buttons === 1 && closest(event, "[data-swipes]")) {
      view.send("mouse", event.offsetX, event.offsetY);
    }
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    const [across, down] = [event.clientX - finger.x, event.clientY - finger.y];
    const lengths = [Math.abs(across), Math.abs(down)];
    const [long, short] = [Math.max(...lengths), Math.min(...lengths)];
    if (long < SWIPE_PIXELS || (long < CLEAR_RATIO * short && long < 3 * SWIPE_PIXELS)) return;
    Object.assign(finger, { x: event.clientX, y: event.clientY, hasSwiped: true });
    view.send("swipe", across, down, finger.seat);
  }

  /** @param {PointerEvent} event */
  function up(event) {
    const isTap = event.type === "pointerup" && fingers.get(event.pointerId)?.hasSwiped === false;
    fingers.delete(event.pointerId);
    if (isTap && closest(event, "canvas")) view.send("tap");
  }

  const options = { signal };
  /** @type {(selector: string) => (event: Event) => unknown} */
  const keep = (selector) => (event) => closest(event, selector) && event.preventDefault();
  addEventListener("pointerdown", down, options);
  addEventListener("pointermove", move, options);
  addEventListener("pointerup", up, options);
  addEventListener("pointercancel", up, options);
  addEventListener("contextmenu", keep("canvas"), options);
  // A clicked button would keep the focus, and take Space and Enter from the game.
  addEventListener("mousedown", keep(".with-maze button"), options);
  return {};
};
