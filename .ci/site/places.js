/** Where the build finds things. `make site` installs the packages and the wheels. */

import { fileURLToPath } from "node:url";

const place = (path) => fileURLToPath(new URL(path, import.meta.url));

export const HERE = place("./");
export const ROOT = place("../../");
export const STATIC = place("../../pytracks/static/");
export const PYODIDE = place("node_modules/pyodide/");
export const SWIPL = place("node_modules/swipl-wasm/");
export const RESVG = place("node_modules/@resvg/resvg-wasm/");
export const WHEELS = place("wheels/");
