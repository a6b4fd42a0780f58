import { checkModelRuntime } from "@/lib/imaging/model-runtime";
import { inThread } from "@/lib/imaging/threads/in-thread";
import { asyncSingleton } from "@/lib/runtime/singleton";
import { fetchPretrained } from "./fetch-pretrained";

/** Starts the engine's thread with the weights that were just checked, so they are read once. */
export function startEngine(): Promise<void> {
  return asyncSingleton("restore-engine", async () => {
    const [weights] = await Promise.all([fetchPretrained(), checkModelRuntime()]);
    await inThread("job", "loadDescriber", weights, { handsOver: weights });
  });
}
