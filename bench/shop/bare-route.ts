import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { freePort } from "@/tests/harness/shop";
import { waitFor } from "@/tests/harness/wait";

const NEXT = "node_modules/next/dist/bin/next";
/** Inside the project, so that it finds the same Next. */
const FOLDER = "dist/bare-app";

/** A Next app whose one route does nothing: the most that any route could serve here. */
export async function startBareRoute() {
  mkdirSync(`${FOLDER}/app`, { recursive: true });
  writeFileSync(`${FOLDER}/next.config.mjs`, "export default { agentRules: false };");
  writeFileSync(
    `${FOLDER}/app/route.js`,
    "export const GET = (request) => Response.json({ success: true, data: request.url });",
  );
  const env = { ...process.env, NEXT_TELEMETRY_DISABLED: "1" };
  const build = spawnSync(process.execPath, [NEXT, "build", FOLDER], { env });
  if (build.status !== 0) throw new Error(`The bare app did not build: ${build.stderr}`);

  const port = String(await freePort());
  const server = spawn(process.execPath, [NEXT, "start", FOLDER, "-H", "127.0.0.1", "-p", port], {
    env,
  });
  const url = `http://127.0.0.1:${port}`;
  await waitFor("the bare app", () => fetch(url).catch(() => null));
  return { url, stop: () => server.kill() };
}
