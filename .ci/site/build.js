/** `node build.js FOLDER` writes the static site. docs/site.md describes it. */

import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { compileLibrary, startFromSource, wheelLicences } from "./engine.js";
import { HERE, RESVG, ROOT, STATIC, SWIPL } from "./places.js";

/** What a visitor is likely to ask for before the engine has loaded, and how many of each to have ready. */
const READY_ORDERS = [
  [{ kind: "tracks", width: 8, height: 8, tier: "easy" }, 4],
  [{ kind: "lightup", width: 8, height: 8, tier: "easy" }, 4],
];
const POLICY = "default-src 'self'; img-src 'self' blob: data:; style-src-attr 'unsafe-inline'; base-uri 'none'";

const site = resolve(process.argv[2]);
const write = (name, content) => writeFileSync(join(site, name), content);
const read = (name) => readFileSync(join(site, name));
const hashOf = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;

// Node would quote the line that threw, and one of Pyodide's is a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(error.message ?? error);
  process.exit(1);
});

if (existsSync(site) && readdirSync(site).length && !existsSync(join(site, "engine"))) {
  throw new Error(`${site} holds something other than the site, and would be emptied.`);
}
rmSync(site, { recursive: true, force: true });
mkdirSync(join(site, "engine"), { recursive: true });
const { answer, python } = await startFromSource(join(site, "engine"));
const ready = await readyReplies();
compileLibrary(python, join(site, "engine"));
await writePage();
writeLicences();
write("site/ready.json", JSON.stringify({ version: hashOf(JSON.stringify(hashes())), ...ready }));
writeServiceWorker();
console.log(`The site is in ${site}`);

async function ask(question, details) {
  const reply = JSON.parse(await answer(JSON.stringify({ ask: question, ...details }), () => false));
  if ("error" in reply) throw new Error(`The engine could not answer "${question}": ${reply.error}`);
  return reply;
}

async function readyReplies() {
  const puzzles = [];
  for (const [order, count] of READY_ORDERS) {
    for (let seed = 0; seed < count; seed++) {
      const collection = await ask("new", { ...order, seed });
      const { board } = collection.entries[0];
      puzzles.push({ order, collection, shown: await ask("move", { board }) });
      await ask("hint", { board, level: 3 });
    }
  }
  const setup = await ask("setup");
  setup.formats = setup.formats.filter(({ name }) => !name.startsWith("pdf"));
  return { quick: [...python.pyimport("pytracks.web.answers").QUICK], setup, puzzles };
}

async function writePage() {
  cpSync(STATIC, site, { recursive: true, filter: (path) => !/(\.d\.ts|walkthrough\.html)$/.test(path) });
  renameSync(join(site, "site/manifest.json"), join(site, "manifest.json"));
  write("source", "null");
  await initWasm(readFileSync(join(RESVG, "index_bg.wasm")));
  for (const value of [192, 512]) {
    write(`icon-${value}.png`, new Resvg(read("icon.svg"), { fitTo: { mode: "width", value } }).render().asPng());
  }

  const page = read("index.html").toString();
  const [firstLink, script] = [page.indexOf("<link"), page.indexOf("<script")];
  const additions = [
    '<link rel="stylesheet" href="site/site.css">',
    '<link rel="manifest" href="manifest.json">',
    '<link rel="apple-touch-icon" href="icon-192.png">',
    // Otherwise each level of imports costs a round trip.
    ...[...importsOf("site/main.js", importsOf("main.js"))].map((name) => `<link rel="modulepreload" href="${name}">`),
    '<script type="module" src="site/main.js"></script>\n',
  ];
  const policy = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">\n`;
  write(
    "index.html",
    page.slice(0, firstLink) + policy + page.slice(firstLink, script) + additions.join("\n") + page.slice(script),
  );
}

/** A module of the site, and all that it imports. */
function importsOf(name, found = new Set()) {
  if (found.has(name)) return found;
  found.add(name);
  for (const [, path] of read(name)
    .toString()
    .matchAll(/^import [^;]*"(\.[^"]+)";/gm)) {
    importsOf(join(name, "..", path), found);
  }
  return found;
}

function writeLicences() {
  cpSync(join(HERE, "licences"), join(site, "licences"), { recursive: true });
  cpSync(join(ROOT, "LICENSE"), join(site, "licences/pytracks.txt"));
  cpSync(join(SWIPL, "LICENSE.txt"), join(site, "licences/swipl-wasm.txt"));
  for (const [name, text] of Object.entries(wheelLicences(python))) write(`licences/${name}.txt`, text);
}

function hashes() {
  const names = readdirSync(site, { recursive: true }).filter((name) => statSync(join(site, name)).isFile());
  const needed = names.filter((name) => !/^licences|service-worker/.test(name)).sort();
  return Object.fromEntries(needed.map((name) => [name === "index.html" ? "" : name, hashOf(read(name))]));
}

/** It can serve only its own folder and those below, so it goes at the top. */
function writeServiceWorker() {
  const files = hashes();
  const page = read("index.html").toString();
  write("index.html", page.replace("</head>", `<meta name="version" content="${files[""]}">\n</head>`));
  write("service-worker.js", `const FILES = ${JSON.stringify(files, null, 1)};\n\n${read("site/service-worker.js")}`);
  rmSync(join(site, "site/service-worker.js"));
}
