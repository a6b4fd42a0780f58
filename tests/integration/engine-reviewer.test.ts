import sharp from "sharp";
import { expect, it, vi } from "vitest";
import { meanOf } from "@/lib/imaging/engine/repair/certainty";
import { reviewedChance } from "@/lib/imaging/engine/repair/reviewed-chance";
import { pixelsOf, withDamage } from "@/scripts/bench/degrade";
import { widestGap } from "@/scripts/bench/metrics";
import { fetchPretrained } from "@/scripts/restore/fetch-pretrained";

it("tells seeded damage from the picture with the real DINOv2", async ({ skip }) => {
  vi.stubEnv("PRETRAINED_MODELS", "true");
  await fetchPretrained();
  skip(process.env.PRETRAINED_MODELS === "false", "DINOv2 cannot be downloaded");

  const original = await pixelsOf(sharp("public/example/original.jpg").resize(420, 380));
  const damaged = await withDamage(original, 1);
  const chance = (await reviewedChance(damaged, () => {}))!;
  const gaps = Array.from(chance.data, (_, index) => widestGap(original, damaged, index));
  const pixelsWhere = (holds: (gap: number) => boolean) =>
    gaps.flatMap((gap, index) => (holds(gap) ? index : []));

  const [onDamage, elsewhere] = [pixelsWhere((gap) => gap > 40), pixelsWhere((gap) => gap < 10)];
  expect(meanOf(chance, onDamage)).toBeGreaterThan(0.5);
  expect(meanOf(chance, elsewhere)).toBeLessThan(0.2);
});
