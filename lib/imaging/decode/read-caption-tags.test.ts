import fc from "fast-check";
import sharp from "sharp";
import { expect, test } from "vitest";
import { CAPTION_LIMITS, captionOf } from "@/lib/domain/albums/caption";
import { labelsOf } from "@/lib/imaging/labels/labels";
import { withLabels } from "@/lib/imaging/labels/with-labels";
import { withIptc, withWindowsTags, withXmp } from "@/tests/fixtures/writers/tags";
import { readTags } from "./read-tags";

const cat = () => sharp("tests/fixtures/pictures/cat.jpg").resize(32);
const jpeg = await cat().toBuffer();
const takenOn = (DateTimeOriginal: string) =>
  cat().withExif({ IFD2: { DateTimeOriginal } }).toBuffer();
const captionIn = (file: Buffer) => captionOf({ caption: null, scanDetails: readTags(file) });
const created = (date: string) => `<photoshop:DateCreated>${date}</photoshop:DateCreated>`;
const inLanguages = (text: string) =>
  `<rdf:Alt><rdf:li xml:lang="x-default">${text}</rdf:li><rdf:li xml:lang="de">Anders</rdf:li></rdf:Alt>`;

test.each([
  ["1978", withXmp(jpeg, created("1978"))],
  ["June 1978", withXmp(jpeg, created("1978-06"))],
  ["June 14, 1978", withXmp(jpeg, created("1978-06-14T10:30+02:00"))],
  ["June 14, 1961", withIptc(jpeg, { 55: "19610614" })],
  ["June 1961", withIptc(jpeg, { 55: "19610600" })],
  ["1961", withIptc(jpeg, { 55: "19610000" })],
  ["1950", await takenOn("1950:00:00 00:00:00")],
  ["1952", withXmp(await takenOn("2024:03:01 10:00:00"), created("1952"))],
  ["", await takenOn("0000:00:00 00:00:00")],
  ["", withXmp(jpeg, created("1978-13"))],
])("a date is read as %j", (date, file) => {
  expect(captionIn(file).date).toBe(date);
});

test("Lightroom's title, caption, named faces and place", () => {
  const region = (attributes: string) =>
    `<rdf:li><rdf:Description ${attributes}><mwg-rs:Area mwg-rs:x="0.5"/></rdf:Description></rdf:li>`;
  const file = withXmp(
    jpeg,
    `<dc:title>${inLanguages("Wedding day")}</dc:title>
     <dc:description>${inLanguages("Outside the church")}</dc:description>
     <Iptc4xmpExt:PersonInImage><rdf:Bag><rdf:li>Okafor, Zoë</rdf:li><rdf:li>Tom</rdf:li></rdf:Bag></Iptc4xmpExt:PersonInImage>
     <mwg-rs:Regions rdf:parseType="Resource"><mwg-rs:RegionList><rdf:Bag>
       ${region('mwg-rs:Name="TOM" mwg-rs:Type="Face"')}${region('mwg-rs:Name="李明" mwg-rs:Type="Face"')}
       ${region('mwg-rs:Name="Rex" mwg-rs:Type="Pet"')}${region('mwg-rs:Type="Face"')}
     </rdf:Bag></mwg-rs:RegionList></mwg-rs:Regions>`,
    'photoshop:City="Köln" photoshop:Country="Germany" Iptc4xmpCore:Location="St. Ursula"',
  );
  expect(captionIn(file)).toEqual({
    title: "Wedding day",
    story: "Outside the church",
    people: ["Okafor, Zoë", "Tom", "李明"],
    place: "St. Ursula, Köln, Germany",
    date: "",
  });
});

test("Windows' title, comment and people", () => {
  const person = (name: string) =>
    `<rdf:li><rdf:Description><MPReg:PersonDisplayName>${name}</MPReg:PersonDisplayName></rdf:Description></rdf:li>`;
  const file = withXmp(
    withWindowsTags(jpeg, "Großmutter", "Her first car"),
    `<dc:description>${inLanguages("Großmutter")}</dc:description>
     <MP:RegionInfo><rdf:Description><MPRI:Regions><rdf:Bag>${person("Rosa")}${person("Ida")}</rdf:Bag></MPRI:Regions></rdf:Description></MP:RegionInfo>`,
  );
  expect(captionIn(file)).toMatchObject({
    title: "Großmutter",
    story: "Her first car",
    people: ["Rosa", "Ida"],
  });
});

test("IPTC's title and place, but no file name for a title", () => {
  const file = withIptc(jpeg, { 5: "At the lake", 90: "Łódź", 101: "Poland" });
  expect(captionIn(file)).toMatchObject({ title: "At the lake", place: "Łódź, Poland" });
  expect(captionIn(withIptc(jpeg, { 5: "IMG_0042" })).title).toBe("");
});

test("a download's own caption comes back whole", () => {
  const caption = {
    title: "A & B",
    people: ["Ann"],
    place: "Köln",
    date: "about 1930",
    story: "Rain",
  };
  expect(captionIn(Buffer.from(withLabels(jpeg, labelsOf({}, 1, caption))))).toEqual(caption);
});

test("whatever is written stays within a caption's limits", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme", maxLength: 300, size: "max" }), (written) => {
      const text = written.replace(/[<&]/g, "");
      const fields = [
        "dc:title",
        "photoshop:City",
        "Iptc4xmpExt:PersonInImage",
        "photoshop:DateCreated",
      ];
      const { title, place, people, story } = captionIn(
        withXmp(jpeg, fields.map((name) => `<${name}>${text}</${name}>`).join("")),
      );
      expect(title.length).toBeLessThanOrEqual(CAPTION_LIMITS.title);
      expect(place.length).toBeLessThanOrEqual(CAPTION_LIMITS.place);
      expect(people.join("").length).toBeLessThanOrEqual(CAPTION_LIMITS.name);
      expect([title, place, story, ...people].every((field) => field.isWellFormed())).toBe(true);
    }),
    { seed: 1, numRuns: 40 },
  );
});
