// What each page needs besides elements.

import type { Device } from "./view";

export const DEVICES: Record<string, Device[]> = {
  othello: [],
  pacman: [],
};
