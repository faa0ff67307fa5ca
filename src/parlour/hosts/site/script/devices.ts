// What each page needs besides elements.

import { canvas } from "./canvas";
import { gamepad } from "./gamepad";
import { keyboard } from "./keyboard";
import { editor, sandbox } from "./sandbox";
import { sound } from "./sound";
import { touch } from "./touch";
import type { Device } from "./view";

export const DEVICES: Record<string, Device[]> = {
  course: [editor, sandbox],
  othello: [],
  pacman: [canvas, sound, keyboard, touch, gamepad],
  workshop: [editor, sandbox],
};
