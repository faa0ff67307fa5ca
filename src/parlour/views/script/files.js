// Files in and out, for files.py.

/** @import { Device, View } from "./view.js" */
import { base64Of, bytesOf } from "./bytes.js";
import { isTaken } from "./keys.js";

const MAX_FILE_MIB = 64;
const DOWNLOAD_MILLISECONDS = 60_000;

/** @type {Device} */
export const files = (view) => {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  document.body.append(input);
  input.onchange = () => {
    upload(view, "chosen", Array.from(input.files ?? []));
    input.value = "";
  };

  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const take = (event, data) => {
    if (data?.files.length) upload(view, "dropped", Array.from(data.files));
    else if (!data || isTaken(event)) return;
    else view.send("pasted", data.getData("text"));
    event.preventDefault();
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("paste", (event) => isTaken(event) || take(event, event.clipboardData));

  return {
    choose_files(suffixes, many) {
      // An iPhone greys out every file whose suffix it does not know.
      const accept = matchMedia("(pointer: coarse)").matches ? "" : suffixes.join();
      Object.assign(input, { accept, multiple: many }).click();
    },
    download(name, content) {
      const href = URL.createObjectURL(new Blob([bytesOf(content)]));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
    },
  };
};

/** @type {(view: View, event: "chosen" | "dropped", files: File[]) => Promise<void>} */
const upload = async (view, event, files) => {
  const large = files.find(({ size }) => size > MAX_FILE_MIB << 20);
  if (large) return view.send("too_large", large.name, MAX_FILE_MIB);
  /** @type {[string, string][]} */
  const uploads = [];
  try {
    for (const file of files) {
      uploads.push([file.name, base64Of(new Uint8Array(await file.arrayBuffer()))]);
    }
  } catch {
    return view.send("unreadable", files[uploads.length]?.name ?? "");
  }
  if (uploads.length) view.send(event, uploads);
};
