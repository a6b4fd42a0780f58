import ExifReader from "exifreader";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { CAPTION_LIMITS } from "@/lib/domain/albums/caption";
import { labelsOf } from "./labels";
import { withLabels } from "./with-labels";

describe.each(["jpeg", "png"] as const)("a %s", async (format) => {
  const file = await sharp("tests/fixtures/pictures/cat.jpg")
    .resize(40)
    .withIccProfile("srgb")
    .toFormat(format)
    .toBuffer();
  const tagsOf = (bytes: Uint8Array) => ExifReader.load(Buffer.from(bytes), { expanded: true });

  test("keeps its pixels and profile, and a scan's details", async () => {
    const scan = { dpi: 600, takenAt: "1974-06-15T09:30:00", caption: "At the lake" };
    const labelled = withLabels(file, labelsOf(scan, 2));

    expect(await sharp(labelled).raw().toBuffer()).toEqual(await sharp(file).raw().toBuffer());
    const { icc } = await sharp(file).metadata();
    expect(await sharp(labelled).metadata()).toMatchObject({ density: 1200, icc });
    expect(tagsOf(labelled).exif).toMatchObject({
      DateTimeOriginal: { description: "1974:06:15 09:30:00" },
      ImageDescription: { description: "At the lake" },
    });
  });

  test.each(["&", "語"])("holds the longest caption, made of %s", (sign) => {
    const { title, place, date, name, people, story } = CAPTION_LIMITS;
    const caption = {
      title: sign.repeat(title),
      place: sign.repeat(place),
      date: "1961".padEnd(date, sign),
      people: Array.from({ length: people }, () => sign.repeat(name)),
      story: sign.repeat(story),
    };
    const { xmp } = tagsOf(withLabels(file, labelsOf({}, 1, caption)));

    expect(xmp?.description.description).toBe(caption.story);
    expect(xmp?.PersonInImage.value).toHaveLength(people);
  });

  test("is left as it is when there is nothing to say", () => {
    expect(withLabels(file, labelsOf({}, 1))).toBe(file);
  });
});
