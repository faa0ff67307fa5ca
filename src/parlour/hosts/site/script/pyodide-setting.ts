// Pyodide refuses a worker that can import scripts, since it would load its parts as modules. Ours
// are bundled, and a sandboxed frame can start no other kind of worker.
Object.assign(globalThis, {
  importScripts() {
    throw new Error("Everything is bundled.");
  },
});
