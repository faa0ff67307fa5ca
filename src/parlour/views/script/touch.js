// Reports swipes, taps, the mouse, and the buttons that act for as long as they are held.

/** @import { Device } from "./view.js" */

const SWIPE_PIXELS = 14;
/** A stroke this much more one way than the other is a turn. Until then it is still unclear. */
const CLEAR_RATIO = 1.4;

/** @type {Device} */
export const touch = (view, signal) => {
  /** @type {Map<number, { x: number, y: number, hasSwiped: boolean, seat: number }>} */
  const fingers = new Map();
  /** @type {(event: Event, selector: string) => HTMLElement | null} */
  const closest = ({ target }, selector) =>
    target instanceof Element ? target.closest(selector) : null;
  /** @param {Event} event */
  const commandOf = (event) => closest(event, "[data-command]")?.dataset.command ?? "";

  /**
   * @param {PointerEvent} event
   * @returns {[number, number]}
   */
  function onCanvas({ clientX, clientY }) {
    const box = view.root.querySelector(".pacman canvas")?.getBoundingClientRect();
    return [clientX - (box?.left ?? 0), clientY - (box?.top ?? 0)];
  }

  /** @param {PointerEvent} event */
  function down(event) {
    if (commandOf(event)) view.send("press", commandOf(event));
    else if (!closest(event, ".pacman") || closest(event, "a, button, aside, dialog")) return;
    else if (event.pointerType !== "mouse") {
      // When two steer at once, the second player has the left half, as on a keyboard.
      const seat = event.clientX < innerWidth / 2 ? 1 : 0;
      fingers.set(event.pointerId, { x: event.clientX, y: event.clientY, hasSwiped: false, seat });
    } else if (event.button === 0) view.send("mouse", ...onCanvas(event), true, true);
    else if (event.button === 2) view.send("press", "back");
  }

  /**
   * A turn counts at once, and the next is measured from there: the finger need never lift.
   * @param {PointerEvent} event
   */
  function move(event) {
    if (event.pointerType === "mouse" && closest(event, ".pacman canvas")) {
      view.send("mouse", ...onCanvas(event), event.buttons === 1, false);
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
    if (isTap) view.send("tap", ...onCanvas(event));
    else view.send("release");
  }

  /**
   * A keyboard or a screen reader clicks with no pointer.
   * @param {MouseEvent} event
   */
  function click(event) {
    if (event.detail || !commandOf(event)) return;
    view.send("press", commandOf(event));
    view.send("release");
  }

  const options = { signal };
  /** @type {(selector: string) => (event: Event) => unknown} */
  const keep = (selector) => (event) => closest(event, selector) && event.preventDefault();
  addEventListener("pointerdown", down, options);
  addEventListener("pointermove", move, options);
  addEventListener("pointerup", up, options);
  addEventListener("pointercancel", up, options);
  addEventListener("click", click, options);
  addEventListener("contextmenu", keep(".pacman :is(canvas, nav, .surface)"), options);
  // A clicked button would keep the focus, and take Space and Enter from the game.
  addEventListener("mousedown", keep(".pacman :is(button, summary)"), options);
  return {};
};
