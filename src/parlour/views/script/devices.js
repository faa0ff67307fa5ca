// What each page needs besides elements. The editor and the sandbox come with the built site.

import { canvas } from "./canvas.js";
import { focus } from "./focus.js";
import { gamepad } from "./gamepad.js";
import { keyboard } from "./keyboard.js";
import { pinch } from "./pinch.js";
import { sound } from "./sound.js";
import { touch } from "./touch.js";

export const DEVICES = new Map([
  ["othello", [sound]],
  ["pacman", [canvas, sound, keyboard, focus, touch, pinch, gamepad]],
]);
