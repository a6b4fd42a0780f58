// `npm test`: install, build, and run the unit, integration and browser tests.
import "./install.mjs";
import { buildIfChanged } from "./launch/build-if-changed.mjs";
import { findChromium } from "./launch/find-chromium.mjs";
import { runNode } from "./launch/run.mjs";

process.env.CHROMIUM_PATH = await findChromium();

buildIfChanged();
runNode(["node_modules/vitest/vitest.mjs", "run", "--exclude", "tests/deployment/**"]);
runNode(["node_modules/@playwright/test/cli.js", "test"]);
