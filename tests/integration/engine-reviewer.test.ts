import sharp from "sharp";
import { beforeEach, expect, it, vi } from "vitest";
import { meanOf } from "@/lib/imaging/engine/repair/certainty";
import { closeLook } from "@/lib/imaging/engine/repair/close-look";
import { repairDamage } from "@/lib/imaging/engine/repair/repair-damage";
import { secondOpinion } from "@/lib/imaging/engine/repair/second-opinion";
import { withCaptions } from "@/scripts/bench/captions";
import { withCrossedDetails } from "@/scripts/bench/crossed-details";
import { asBarePaper, drawnOn, pixelsOf, wanderingLine, withDamage } from "@/scripts/bench/degrade";
import { inkKeptPercent, removedPercent, widestGap } from "@/scripts/bench/metrics";
import { seededRandom } from "@/scripts/bench/seeded-random";
import { fetchPretrained } from "@/scripts/restore/fetch-pretrained";
import { GLASSES, NECKLACE } from "../fixtures/finery";
import { pixelsInBox } from "../fixtures/planes";

beforeEach(async ({ skip }) => {
  vi.stubEnv("PRETRAINED_MODELS", "true");
  await fetchPretrained();
  skip(process.env.PRETRAINED_MODELS === "false", "DINOv2 cannot be downloaded");
});

it("tells seeded damage from the picture with the real DINOv2", async () => {
  const original = await pixelsOf(sharp("public/example/original.jpg").resize(420, 380));
  const damaged = await withDamage(original, 1);
  const chance = (await secondOpinion(damaged, () => {})).reviewed!;
  const gaps = Array.from(chance.data, (_, index) => widestGap(original, damaged, index));
  const pixelsWhere = (holds: (gap: number) => boolean) =>
    gaps.flatMap((gap, index) => (holds(gap) ? index : []));

  const [onDamage, elsewhere] = [pixelsWhere((gap) => gap > 40), pixelsWhere((gap) => gap < 10)];
  expect(meanOf(chance, onDamage)).toBeGreaterThan(0.5);
  expect(meanOf(chance, elsewhere)).toBeLessThan(0.2);
});

it("tells a pendant from the crack beside it at a close look", async () => {
  const blank = await pixelsOf(sharp("public/example/original.jpg"));
  const worn = await drawnOn(blank, NECKLACE);
  const course = { course: 0, steps: 20, waver: 0.3, unevenness: 0.4, thickness: 2.5 };
  const crack = wanderingLine(seededRandom(1), { x: 190, y: 250 }, course);
  const torn = await drawnOn(worn, asBarePaper(crack, 1));
  const place = { left: 196, top: 212, width: 48, height: 48 };
  const chance = await closeLook(torn, [place]);
  const inPlace = pixelsInBox(torn, place);

  const onCrack = inPlace.filter((index) => widestGap(worn, torn, index) > 40);
  const onNecklace = inPlace.filter((index) => widestGap(blank, worn, index) > 40);
  expect(meanOf(chance, onCrack)).toBeGreaterThan(0.6);
  expect(meanOf(chance, onNecklace)).toBeLessThan(0.25);
  expect(chance.data[0]).toBe(255);
});

it("mends cracks and keeps the handwriting among them", async () => {
  const blank = await pixelsOf(sharp("public/example/original.jpg"));
  const written = await withCaptions(blank, 2);
  const torn = await withDamage(written, 2);
  const { repaired } = await repairDamage(torn);
  // Ink that a crack runs along goes with it. Without the keeper, a quarter of all the ink does.
  expect(inkKeptPercent({ blank, written, damaged: torn, result: repaired })).toBeGreaterThan(93);
  expect(removedPercent(torn, repaired, written)).toBeGreaterThan(80);
});

it("mends cracks and keeps glinting glasses and a necklace among them", async () => {
  const blank = await pixelsOf(sharp("public/example/original.jpg"));
  const written = await drawnOn(blank, GLASSES + NECKLACE);
  const torn = await withDamage(written, 3);
  const { repaired } = await repairDamage(torn);
  expect(inkKeptPercent({ blank, written, damaged: torn, result: repaired })).toBeGreaterThan(90);
  expect(removedPercent(torn, repaired, written)).toBeGreaterThan(90);
});

it("mends cracks and keeps the pale details that they run through", async () => {
  const written = await pixelsOf(sharp("public/example/original.jpg"));
  const { blank, damaged } = await withCrossedDetails(written, 1);
  const { repaired } = await repairDamage(damaged);
  // Without the outliner, a seventh of them goes with the cracks.
  expect(inkKeptPercent({ blank, written, damaged, result: repaired })).toBeGreaterThan(90);
  expect(removedPercent(damaged, repaired, written)).toBeGreaterThan(90);
});
