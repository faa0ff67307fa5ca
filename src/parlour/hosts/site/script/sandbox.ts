// Runs any page, with a learner's files, in a frame with an opaque origin and no network.
//
// The frame gets every byte that it needs from here, so it also works offline. Its own script is
// frame.ts. All that comes back from it is text to show, and the points for an exercise.

import type { Device } from "../../../views/script/view.js";
import type { Order } from "./frame";
import { type Files, fileOf } from "./python";

/** Workers start from blobs, and are stopped through them: see jobs.ts. */
const POLICY = [
  "default-src 'none'",
  "script-src 'wasm-unsafe-eval'",
  "worker-src blob:",
  "connect-src blob:",
  "style-src 'unsafe-inline'",
  "img-src data: blob:",
  "form-action 'none'",
  "base-uri 'none'",
].join("; ");
const STYLE = document.getElementById("style")?.textContent;
const MAX_MESSAGE_CHARACTERS = 200_000;

class Frame {
  readonly element = document.createElement("iframe");
  private readonly loaded: Promise<unknown>;

  constructor(files: Files) {
    this.element.sandbox.add("allow-scripts");
    // The script comes before the policy, which can then forbid every other script.
    this.element.srcdoc = `<!doctype html><html lang="en">
      <script>${new TextDecoder().decode(fileOf(files, "frame.js"))}</script>
      <meta http-equiv="Content-Security-Policy" content="${POLICY}">
      <style>${STYLE}</style><div id="page"></div>`;
    Object.assign(this.element, {
      title: "Your game",
      allow: "autoplay *; gamepad *",
      hidden: true,
    });
    this.loaded = new Promise((resolve) => this.element.addEventListener("load", resolve));
    document.getElementById("sandbox")?.append(this.element);
    this.post({ files, language: document.documentElement.lang });
  }

  async post(order: Order): Promise<void> {
    await this.loaded;
    this.element.contentWindow?.postMessage(order, "*");
  }
}

export const sandbox =
  (files: Files): Device =>
  (view, signal) => {
    forbidFramesToNavigate();
    let running: Frame | undefined;
    /** Python takes seconds to start, so the next frame is made before it is wanted. */
    let spare: Frame | undefined;
    let preparedFor = "";
    const hear = ({ source, data }: MessageEvent) => {
      if (source !== running?.element.contentWindow) return;
      if (typeof data === "string") view.send("printed", data.slice(-MAX_MESSAGE_CHARACTERS));
      else if (Number.isFinite(data)) view.send("scored", data);
      else if (typeof data?.at === "string") view.send("busy_at", data.at.slice(0, 1000));
    };
    addEventListener("message", hear, { signal });
    const stop = () => {
      running?.element.remove();
      running = undefined;
    };
    return {
      stop,
      prepare(page) {
        // Othello's frame has a second Python for its players, and a phone has no room for five.
        if ((spare && page === preparedFor) || (running && page === "othello")) return;
        spare ??= new Frame(files);
        preparedFor = page;
        spare.post({ prepare: page });
      },
      run(page, options, folder, takesKeys) {
        stop();
        [running, spare] = [spare ?? new Frame(files), undefined];
        running.element.hidden = false;
        running.element.scrollIntoView({ block: "nearest" });
        if (takesKeys) running.element.focus({ preventScroll: true });
        running.post({ page, options, folder });
      },
    };
  };

/** Going to an address would be a way onto the network, and only a frame's parent can bar it. */
function forbidFramesToNavigate(): void {
  const policy = { httpEquiv: "Content-Security-Policy", content: "frame-src 'none'" };
  document.head.append(Object.assign(document.createElement("meta"), policy));
}
