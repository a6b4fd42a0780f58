// `npm run doctor`: tries each configured service and says what to fix.
import nextEnv from "@next/env";
import { safeMessageOf } from "@/lib/runtime/log";
import {
  runServiceCheck,
  type ServiceCheck,
  serviceChecks,
} from "@/lib/use-cases/shop/check-services";

async function report(check: ServiceCheck): Promise<boolean> {
  const { state, notes } = await runServiceCheck(check);
  const verdict = { ok: "ok", skipped: "not set up", failed: `FAILED. ${notes[0]}` }[state];
  console.log(`${check.name}: ${verdict}`);
  for (const note of notes.slice(state === "failed" ? 1 : 0)) console.log(`  ${note}`);
  return state !== "failed";
}

nextEnv.loadEnvConfig(process.cwd());
try {
  const outcomes = [];
  for (const check of serviceChecks()) outcomes.push(await report(check));
  process.exit(outcomes.every(Boolean) ? 0 : 1);
} catch (error) {
  console.error(safeMessageOf(error));
  process.exit(1);
}
