import { ShopError } from "@/lib/domain/errors";
import type { Checklist, ServiceOutcome } from "@/lib/domain/replies/shop";
import { getSettings } from "@/lib/env";
import { getLaunchSteps } from "@/lib/use-cases/admin/launch-steps";
import { runServiceCheck, serviceChecks } from "./check-services";

export async function getChecklist(): Promise<Checklist> {
  return {
    steps: await getLaunchSteps(),
    services: serviceChecks().map(({ name, run }) => ({ name, isSetUp: run !== null })),
  };
}

export async function checkServiceNamed(name: string): Promise<ServiceOutcome> {
  const check = serviceChecks().find((service) => service.name === name);
  if (!check) throw new ShopError("not_found", "The checklist has no service of that name.");
  if (check.needsEngine && getSettings().isOnVercel)
    return { state: "skipped", notes: ["On Vercel, restore a photo to try this."] };
  return runServiceCheck(check);
}
