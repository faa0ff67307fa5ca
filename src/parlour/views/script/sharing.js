// The clipboard and the share sheet, for sharing.py.

/** @import { Device } from "./view.js" */
import { bytesOf } from "./bytes.js";

/** @type {Device} */
export const sharing = (view) => {
  /** @param {() => Promise<void>} write */
  async function attempt(write) {
    try {
      await write();
      view.send("copied", true);
    } catch {
      view.send("copied", false);
    }
  }

  /** @param {string} text */
  const copy = (text) => attempt(() => navigator.clipboard.writeText(text));

  return {
    copy,
    copy_picture(png) {
      const picture = new Blob([bytesOf(png)], { type: "image/png" });
      attempt(() => navigator.clipboard.write([new ClipboardItem({ "image/png": picture })]));
    },
    share(text) {
      if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return copy(text);
      return navigator
        .share({ text })
        .catch(({ name }) => (name === "AbortError" ? undefined : copy(text)));
    },
  };
};
