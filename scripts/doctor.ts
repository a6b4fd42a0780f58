// `npm run doctor`: tries each configured service and says what to fix.
import nextEnv from "@next/env";
import { safeMessageOf } from "@/lib/runtime/log";
import { type ServiceCheck, serviceChecks } from "@/lib/use-cases/shop/check-services";

async function report({ name, run, advice }: ServiceCheck): Promise<boolean> {
  try {
    const notes: string[] = [];
    await run?.((text) => notes.push(text));
    console.log(`${name}: ${run ? "ok" : "not set up"}`);
    for (const text of notes) console.log(`  ${text}`);
    return true;
  } catch (error) {
    console.log(`${name}: FAILED. ${safeMessageOf(error)}\n  ${advice}`);
    return false;
  }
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
