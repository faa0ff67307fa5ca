// The second half of a double tap must not press whatever has come under the finger since.

const MILLISECONDS = 350;
const PIXELS = 24;

export function guardAgainstDoubleTaps() {
  let first = { time: -Infinity, x: 0, y: 0, meaning: "" };
  let isFinger = false;

  /** @param {MouseEvent} event */
  function check(event) {
    const control = /** @type {Element} */ (event.target).closest("a, button, label, dialog, tr");
    if (!event.detail || !control) return; // A keyboard clicks with no pointer.
    const { timeStamp: time, clientX: x, clientY: y } = event;
    const dialog = control.closest("dialog")?.getAttribute("aria-label");
    const meaning = [dialog, control.getAttribute("aria-label"), control.textContent].join();
    // An iPhone does not count taps.
    const isSecond = isFinger
      ? time - first.time < MILLISECONDS && Math.hypot(x - first.x, y - first.y) < PIXELS
      : event.detail > 1;
    if (isSecond && meaning !== first.meaning) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      first = { time, x, y, meaning };
    }
  }

  addEventListener("pointerdown", ({ pointerType }) => (isFinger = pointerType === "touch"), true);
  addEventListener("click", check, true);
}
