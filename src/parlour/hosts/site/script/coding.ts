// The devices of the workshop and the course, as a bundle that no other page downloads.

import { editor } from "./editor";
import type { Files } from "./python";
import { sandbox } from "./sandbox";

export const devices = (files: Files) => [editor, sandbox(files)];
