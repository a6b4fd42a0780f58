// `npm run bench -- [name] [its options]`. docs/figures.md has each one's method and results.
import "../scripts/install.mjs";
import { buildIfChanged } from "../scripts/launch/build-if-changed.mjs";
import { runNode } from "../scripts/launch/run.mjs";

/** @type {Record<string, string>} */
const FILES = {
  engine: "engine/main.ts",
  split: "split/main.ts",
  sorting: "sorting/main.ts",
  admin: "admin/main.ts",
  shop: "shop/large-files.ts",
  box: "shop/box.ts",
  "costly-files": "shop/costly-files.ts",
  preview: "shop/preview.ts",
  steps: "shop/steps.ts",
  rebuild: "shop/rebuild.ts",
  "touch-up": "shop/touch-up.ts",
  search: "shop/search.ts",
  load: "shop/load.ts",
  faults: "shop/faults.ts",
  lighthouse: "shop/lighthouse.ts",
};

const given = process.argv.slice(2);
const [name, ...options] = given[0] in FILES ? given : ["engine", ...given];

if (["engine", "split", "sorting"].includes(name)) runNode(["scripts/build-worker.mjs"]);
else buildIfChanged();
runNode(["--import", "tsx", `bench/${FILES[name]}`, ...options]);
