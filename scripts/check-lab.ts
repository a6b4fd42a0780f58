// `npm run check-lab`: compares every print, frame and canvas with the lab's catalogue.
import nextEnv from "@next/env";
import { messageOf } from "@/lib/domain/errors";
import { PRINT_SKUS } from "@/lib/domain/prints/catalogue";
import { getProdigi } from "@/lib/providers/printing";
import { checkProduct } from "@/lib/providers/printing/check-catalogue";

async function checkLab(): Promise<boolean> {
  const lab = getProdigi();
  if (!lab) throw new Error("Set PRODIGI_API_KEY first: the test lab has no catalogue to check.");

  let isAllWell = true;
  for (const sku of PRINT_SKUS) {
    const problems = await checkProduct(lab, sku);
    console.log(`${sku}: ${problems.join("; ") || "ok"}`);
    isAllWell &&= problems.length === 0;
  }
  return isAllWell;
}

nextEnv.loadEnvConfig(process.cwd());
try {
  process.exitCode = (await checkLab()) ? 0 : 1;
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
