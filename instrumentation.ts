export async function register(): Promise<void> {
  if (process.env.NEXT_RUNTIME !== "nodejs") return;

  const { startShop } = await import("@/lib/use-cases/shop/start-shop");
  await startShop();

  const { getSettings } = await import("@/lib/env");
  if (getSettings().inngest) return;
  const { runJobsInProcess } = await import("@/inngest/run-in-process");
  runJobsInProcess();
}
