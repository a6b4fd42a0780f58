import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { Shop } from "../harness/shop";

const TEN_MINUTES = 600_000;

const SOURCES = {
  "the npm pack tarball": (folder: string) => {
    execFileSync("npm", ["pack", "--silent", "--pack-destination", folder]);
    return path.join(
      folder,
      readdirSync(folder).find((name) => name.endsWith(".tgz"))!,
    );
  },
  "a git URL": () => `git+${pathToFileURL(process.cwd())}`,
};

/** `npm run` passes on this project's settings, which someone else's folder would not have. */
function forgetProjectSettings() {
  delete process.env.npm_config_ignore_scripts;
  delete process.env.npm_config_local_prefix;
}

test.for(Object.entries(SOURCES))(
  "%s, installed in an empty folder, restores a photo and serves the shop",
  { timeout: TEN_MINUTES },
  async ([, makeSource]) => {
    const root = mkdtempSync(path.join(tmpdir(), "heirloom-package-"));
    onTestFinished(() => rmSync(root, { recursive: true }));
    forgetProjectSettings();
    process.env.XDG_CACHE_HOME = path.join(root, "cache");
    const cwd = path.join(root, "my shop");
    mkdirSync(cwd);
    execFileSync("npm", ["install", makeSource(root)], { cwd });

    const heirloom = path.join(cwd, "node_modules/.bin/heirloom");
    expect(spawnSync(heirloom, ["strat"], { cwd }).stderr.toString()).toContain("no command");
    cpSync("public/example/before.jpg", path.join(cwd, "gran.jpg"));
    execFileSync(heirloom, ["restore", "gran.jpg", "--out", "restored"], { cwd });
    expect(readdirSync(path.join(cwd, "restored"))).toEqual([
      "gran.mask.png",
      "gran.option1.jpg",
      "gran.option2.jpg",
      "gran.option3.jpg",
    ]);

    await writeFile(path.join(cwd, ".env"), "SHOP_NAME=Attic");
    const shop = await Shop.start(
      { DATA_DIR: undefined, SHOP_NAME: undefined },
      { command: [heirloom, "start"], cwd },
    );
    onTestFinished(() => shop.stop());
    expect(await (await fetch(`${shop.url}/login`)).text()).toContain("Attic");
    const customer = await shop.register();
    const id = await customer.restore();
    await customer.buy(id);
    expect((await customer.bytes(`/photos/preview/${id}?option=option1`)).length).toBeGreaterThan(
      0,
    );
    expect(existsSync(path.join(cwd, ".data/files/photos", id))).toBe(true);
  },
);
