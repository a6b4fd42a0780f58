import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";

/** The headless shell comes first, since it draws no browser window and so runs the tests sooner. */
const PROGRAM_NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];
const DOWNLOAD_TIMEOUT = 5 * 60 * 1000;

/** @param {string[]} names */
function findOnPath(names) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
}

/**
 * @param {string[]} command
 * @param {number} [timeout]
 */
function succeeds([program, ...args], timeout) {
  return spawnSync(program, args, { stdio: "inherit", timeout }).status === 0;
}

async function downloadWithPlaywright() {
  const { chromium } = await import("@playwright/test");
  const program = chromium.executablePath();
  if (!existsSync(program)) {
    succeeds(
      [
        process.execPath,
        "node_modules/@playwright/test/cli.js",
        "install",
        "chromium",
        "--no-shell",
      ],
      DOWNLOAD_TIMEOUT,
    );
  }
  // On a bare Linux the download lacks the system libraries that it needs.
  const canRun =
    existsSync(program) && (process.platform !== "linux" || succeeds([program, "--version"]));
  return canRun ? program : undefined;
}

/** Only where that needs no password. */
function installFromDebian() {
  if (!findOnPath(["apt-get"])) return undefined;
  const asRoot = process.getuid?.() === 0 ? [] : ["sudo", "-n"];
  succeeds([...asRoot, "apt-get", "update"]);
  succeeds([...asRoot, "apt-get", "install", "-y", "--no-install-recommends", "chromium"]);
  return findOnPath(PROGRAM_NAMES);
}

export async function findChromium() {
  const program =
    process.env.CHROMIUM_PATH ??
    findOnPath(PROGRAM_NAMES) ??
    (await downloadWithPlaywright()) ??
    installFromDebian();
  if (program) return program;
  console.error(
    "The browser tests need Chromium. Install it (on Debian: sudo apt-get install chromium),\n" +
      "run `npx playwright install --with-deps chromium`, or set CHROMIUM_PATH.",
  );
  process.exit(1);
}
