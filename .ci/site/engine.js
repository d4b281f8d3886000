/** Makes the site's engine/ folder: Prolog and Python for WebAssembly, and our source compiled for each. */

import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";
import fullProlog from "swipl-wasm/dist/swipl/swipl-bundle.js";
import loadProlog from "swipl-wasm/dist/swipl/swipl-bundle-no-data.js";
import { startEngine } from "../../pytracks/static/site/engine.js";
import { HERE, PYODIDE, ROOT, SWIPL, WHEELS } from "./places.js";

/** Starts the engine as the worker will, but with Python's library not yet compiled. */
export async function startFromSource(folder) {
  writeFileSync(join(folder, "prolog.state"), await prologState());
  const packer = await loadPyodide();
  pack(packer).pack_program("/source", "/wheels", "/packed.zip");
  writeFileSync(join(folder, "pytracks.zip"), packer.FS.readFile("/packed.zip"));
  copyRuntimes(folder);
  return startEngine({
    loadProlog,
    loadPyodide,
    folder: PYODIDE,
    read: async (name) => new Uint8Array(readFileSync(join(folder, name))),
  });
}

/** Call this when `python` has imported all that the usual questions need. */
export function compileLibrary(python, folder) {
  python.FS.writeFile("/library.zip", readFileSync(join(PYODIDE, "python_stdlib.zip")));
  pack(python).pack_library("/library.zip", "/packed.zip");
  writeFileSync(join(folder, "python_stdlib.zip"), python.FS.readFile("/packed.zip"));
}

export function wheelLicences(python) {
  return pack(python).licences_of("/wheels").toJs({ dict_converter: Object.fromEntries });
}

/** pack.py, with the folders that it reads. */
function pack(python) {
  if (!python.FS.analyzePath("/wheels").exists) {
    python.mountNodeFS("/source", join(ROOT, "pytracks"));
    python.mountNodeFS("/wheels", WHEELS);
    python.FS.writeFile("pack.py", readFileSync(join(HERE, "pack.py")));
  }
  return python.pyimport("pack");
}

/** The state holds the parts of Prolog's library that it uses, so the site needs no other copy of that. */
async function prologState() {
  const complaints = [];
  const { FS, prolog } = await fullProlog({ arguments: ["-q"], printErr: (line) => complaints.push(line) });
  FS.mkdir("/prolog");
  for (const name of readdirSync(join(ROOT, "prolog"), { recursive: true }).sort()) {
    if (name.endsWith(".pl")) FS.writeFile(`/prolog/${name}`, readFileSync(join(ROOT, "prolog", name)));
    else FS.mkdir(`/prolog/${name}`);
  }
  const succeeds = (goal) => prolog.query(goal).once().success;
  const isSaved =
    succeeds("use_module('/prolog/bridge/unthreaded')") && !complaints.length && succeeds("qsave_program('/state')");
  if (!isSaved) throw new Error(`The Prolog source does not compile:\n${complaints.join("\n")}`);
  return FS.readFile("/state");
}

/** Some hosts do not know that .mjs is JavaScript, so every script ends in .js. */
function copyRuntimes(folder) {
  cpSync(join(PYODIDE, "pyodide.mjs"), join(folder, "pyodide.js"));
  cpSync(join(PYODIDE, "pyodide.asm.mjs"), join(folder, "pyodide.asm.js"));
  cpSync(join(PYODIDE, "pyodide.asm.wasm"), join(folder, "pyodide.asm.wasm"));
  // Pyodide is told of no packages, so that it can never look for one on another host.
  const { info } = JSON.parse(readFileSync(join(PYODIDE, "pyodide-lock.json"), "utf8"));
  writeFileSync(join(folder, "pyodide-lock.json"), JSON.stringify({ info, packages: {} }));
  const script = readFileSync(join(SWIPL, "dist/swipl/swipl-bundle-no-data.js"));
  writeFileSync(join(folder, "swipl.js"), Buffer.concat([script, Buffer.from("\nexport default SWIPL;\n")]));

  const wheels = readdirSync(WHEELS).filter((name) => name.endsWith("wasm32.whl"));
  for (const name of wheels) cpSync(join(WHEELS, name), join(folder, name));
  const byPackage = Object.fromEntries(wheels.map((name) => [name.split("-")[0], name]));
  writeFileSync(join(folder, "wheels.json"), JSON.stringify(byPackage));
}
