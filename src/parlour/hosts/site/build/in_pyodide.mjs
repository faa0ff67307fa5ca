// Runs Python under the site's own Pyodide: node in_pyodide.mjs NODE_MODULES FOLDER SCRIPT
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const [modules, folder, script] = process.argv.slice(2);
const python = await createRequire(`${modules}/`)("pyodide").loadPyodide();
python.mountNodeFS("/work", folder);
python.FS.chdir("/work");
python.runPython(readFileSync(script, "utf-8"), { filename: script });
