// The editor and the sandbox are one module among the built site's files.

/** @import { Device } from "./view.js" */

/**
 * None, unless these are the files of a page that has them.
 * @param {Record<string, ArrayBuffer>} files
 * @returns {Promise<Device[]>}
 */
export async function codingDevices(files) {
  if (!files["coding.js"]) return [];
  const source = new Blob([files["coding.js"]], { type: "text/javascript" });
  return (await import(URL.createObjectURL(source))).devices(files);
}
