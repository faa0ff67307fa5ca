// Reports the buttons and sticks of each gamepad, whenever they change.

/** @import { Device } from "./view.js" */

/** @type {Device} */
export const gamepad = (view, signal) => {
  const options = { signal };
  let reported = "[[],[]]";
  let isPolling = false;

  function poll() {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const held = pads.map((pad) => pad.buttons.flatMap((each, n) => (each.pressed ? [n] : [])));
    const sticks = pads.map((pad) => [0, 1].map((n) => Math.round(10 * (pad.axes[n] ?? 0)) / 10));
    const state = JSON.stringify([held, sticks]);
    if (state !== reported) view.send("gamepad", held, sticks);
    reported = state;
    isPolling = pads.length > 0 && !signal.aborted;
    if (isPolling) requestAnimationFrame(poll);
  }

  addEventListener(
    "gamepadconnected",
    () => [view.send("plugged", true), isPolling || poll()],
    options,
  );
  addEventListener("gamepaddisconnected", () => view.send("plugged", false), options);
  // One that was plugged in on another page is not announced again.
  if ("getGamepads" in navigator) requestAnimationFrame(poll);
  return {};
};
