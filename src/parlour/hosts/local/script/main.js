// The local host's script: Python is at the other end of a socket. See server.py.

import { codingDevices } from "../../../views/script/coding.js";
import { progress, show, word } from "../../../views/script/curtain.js";
import { start } from "../../../views/script/start.js";

const CODING_PAGES = ["workshop", "course"];
const RETRY_MILLISECONDS = 1500;

/** @param {string} name */
const connect = (name) => new WebSocket(new URL(name, location.href).href.replace("http", "ws"));

const socket = connect("page");
const opened = new Promise((resolve) => {
  socket.onopen = () => resolve(socket.send(JSON.stringify(navigator.languages)));
});
socket.onmessage = ({ data }) => hear(data);
socket.onclose = ({ reason }) => {
  if (reason) return show("failed", `${word("failed")} ${reason}`);
  show("disconnected", word("disconnected"));
  // Everything is saved as it happens, so a reload carries on from the same place.
  const resume = () => fetch(".").then(({ ok }) => ok && location.reload());
  setInterval(() => resume().catch(() => {}), RETRY_MILLISECONDS);
};

/**
 * Has the sandbox built, and gives the names of its files.
 * @returns {Promise<string[]>}
 */
function buildSandbox() {
  return new Promise((resolve, reject) => {
    const builder = connect("build");
    builder.onclose = () => reject(new Error(word("disconnected")));
    builder.onmessage = ({ data }) => {
      const { step, files, refusal } = JSON.parse(data);
      if (step) progress(`${word("building")}\n${step}`);
      else if (files) resolve(files);
      else reject(new Error(refusal));
    };
  });
}

/** @param {string} page */
async function prepare(page) {
  if (!("toWellFormed" in String.prototype)) throw new Error(word("old"));
  await opened;
  const names = CODING_PAGES.includes(page) ? await buildSandbox() : [];
  const loads = names.map(async (name) => [
    name,
    await (await fetch(`sandbox/${name}`)).arrayBuffer(),
  ]);
  return codingDevices(Object.fromEntries(await Promise.all(loads)));
}

const hear = start({
  post: (event) => socket.readyState === WebSocket.OPEN && socket.send(event),
  prepare,
  devices: [],
});
