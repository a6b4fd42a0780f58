// `npm run restore` and `heirloom restore`, all in one process.
import "../install.mjs";
import "../launch/no-telemetry.mjs";

await import("../build-worker.mjs");
await import(new URL("../../dist/commands/restore.mjs", import.meta.url).href);
