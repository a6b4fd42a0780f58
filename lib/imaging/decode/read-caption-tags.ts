// What Lightroom, Windows and their like wrote about a photo. XMP comes first, since it alone has
// no limits on length and letters.
import type { ExpandedTags, XmpTag } from "exifreader";
import { CAPTION_LIMITS } from "@/lib/domain/albums/caption";
import { parseFamilyDate, spellOutDate } from "@/lib/domain/albums/family-date";
import { withoutRepeats } from "@/lib/domain/albums/people";
import type { ScanDetails } from "@/lib/domain/photos/scan-details";
import { tidy } from "@/lib/domain/tidy";

const MAX_CAPTION_LENGTH = 2000;
const MOST_NAMES_READ = 500;
/** What cameras and scanners write when nobody has written anything. */
const NOBODYS_WORDS =
  /^(.*DIGITAL CAMERA|SONY DSC|default|untitled|created with .*|(img|dsc[fn]?|scan)[_ -]?\d+(\.\w+)?)?$/i;
/** An unknown month or day is left out, or written as zeros or blanks. IPTC has no separators. */
const DATE = /^([12]\d{3})(?:[:-]?(\d\d)(?:[:-]?(\d\d)(?:[ T](\d\d:\d\d)(:\d\d)?)?)?)?(?!\d)/;

type Tag = { description?: unknown } | undefined;
/** As exifreader gives a member of an XMP list or structure. */
type Member = Partial<XmpTag> & Partial<Record<string, XmpTag>>;

function textOf(tag: Tag, limit: number): string | undefined {
  const stated = typeof tag?.description === "string" ? tag.description : "";
  const text = tidy(tidy(stated.replace(/\r\n?/g, "\n")).slice(0, limit));
  return NOBODYS_WORDS.test(text) ? undefined : text;
}

const firstText = (tags: Tag[], limit: number): string | undefined =>
  tags.map((tag) => textOf(tag, limit)).find(Boolean);

const firstLine = (tags: Tag[], limit: number): string | undefined =>
  firstText(tags, limit)?.replace(/\s+/g, " ");

const distinct = (texts: (string | undefined)[]): string[] => [
  ...new Set(texts.flatMap((text) => text ?? [])),
];

function membersOf(list: XmpTag | undefined): Member[] {
  if (!list) return [];
  return (Array.isArray(list.value) ? list.value : [list]) as Member[];
}

/** A structure's fields are its value, its attributes or its own, as its writer laid it out. */
function fieldOf(structure: Member | XmpTag | undefined, name: string): XmpTag | undefined {
  const { value, attributes, [name]: own } = (structure ?? {}) as Member;
  const attribute = attributes?.[name];
  if (attribute) return { value: attribute, description: attribute, attributes: {} };
  return own ?? (value as Member | undefined)?.[name];
}

/** A text in several languages has the default one first. */
const inOneLanguage = (tag: XmpTag | undefined): Tag => membersOf(tag)[0];

function peopleOf({ xmp }: ExpandedTags): string[] {
  const lightroomFaces = membersOf(fieldOf(xmp?.Regions, "RegionList"))
    .filter((region) => (fieldOf(region, "Type")?.description ?? "Face") === "Face")
    .map((region) => fieldOf(region, "Name"));
  const windowsFaces = membersOf(fieldOf(xmp?.RegionInfo, "Regions")).map((region) =>
    fieldOf(region, "PersonDisplayName"),
  );
  const names = [...membersOf(xmp?.PersonInImage), ...lightroomFaces, ...windowsFaces]
    .slice(0, MOST_NAMES_READ)
    .flatMap((tag) => firstLine([tag], CAPTION_LIMITS.name) ?? []);
  return withoutRepeats(names).slice(0, CAPTION_LIMITS.people);
}

/** From the spot to the country, as far as there is room. */
function placeOf({ xmp, iptc }: ExpandedTags): string | undefined {
  // Not LocationCreated: for a snapshot of a print, that is her home.
  const [shown] = membersOf(xmp?.LocationShown);
  const parts = distinct(
    [
      [xmp?.Location, fieldOf(shown, "Sublocation"), iptc?.["Sub-location"]],
      [xmp?.City, fieldOf(shown, "City"), iptc?.City],
      [xmp?.State, fieldOf(shown, "ProvinceState"), iptc?.["Province/State"]],
      [xmp?.Country, fieldOf(shown, "CountryName"), iptc?.["Country/Primary Location Name"]],
    ].map((tags) => firstLine(tags, CAPTION_LIMITS.place)),
  );
  while (parts.join(", ").length > CAPTION_LIMITS.place) parts.pop();
  return parts.join(", ") || undefined;
}

function dateIn(tag: Tag): Pick<ScanDetails, "takenAt" | "roughDate"> | undefined {
  const [, year, month, day, time = "00:00", seconds = ":00"] =
    DATE.exec(textOf(tag, CAPTION_LIMITS.date) ?? "") ?? [];
  if (Number(month) && Number(day)) {
    const takenAt = `${year}-${month}-${day}T${time}${seconds}`;
    return Number.isNaN(Date.parse(takenAt)) ? undefined : { takenAt };
  }
  if (!year || Number(month) > 12) return undefined;
  return roughDateOf(spellOutDate(Number(month) ? `${year}-${month}` : year));
}

function roughDateOf(words = ""): Pick<ScanDetails, "roughDate"> | undefined {
  const known = parseFamilyDate(words);
  return known ? { roughDate: { words, year: known.year } } : undefined;
}

/** A scanner stamps the day of the scan in full. A partial date was typed by somebody, so it wins. */
function dateOf({ exif, iptc, xmp }: ExpandedTags): Pick<ScanDetails, "takenAt" | "roughDate"> {
  const dates = [
    roughDateOf(firstLine([xmp?.CircaDateCreated], CAPTION_LIMITS.date)),
    ...[exif?.DateTimeOriginal, xmp?.DateTimeOriginal, xmp?.DateCreated].map(dateIn),
    dateIn(iptc?.["Date Created"]),
  ];
  return dates.find((date) => date && "roughDate" in date) ?? dates.find(Boolean) ?? {};
}

export function readCaptionTags(tags: ExpandedTags): ScanDetails {
  const { exif, iptc, xmp } = tags;
  const windows = (exif ?? {}) as Partial<Record<"XPTitle" | "XPSubject" | "XPComment", Tag>>;
  const titles = [inOneLanguage(xmp?.title), windows.XPTitle, iptc?.["Object Name"]];
  const title = firstText([...titles, xmp?.Headline, iptc?.Headline], MAX_CAPTION_LENGTH);
  const isShort = title && title.length <= CAPTION_LIMITS.title && !title.includes("\n");
  const description = firstText(
    [inOneLanguage(xmp?.description), iptc?.["Caption/Abstract"], exif?.ImageDescription],
    MAX_CAPTION_LENGTH,
  );
  const notes = [windows.XPSubject, windows.XPComment].map((tag) =>
    textOf(tag, MAX_CAPTION_LENGTH),
  );
  // Windows writes the title into the description too.
  const paragraphs = distinct([title, description, ...notes]).slice(isShort ? 1 : 0);
  const people = peopleOf(tags);
  return {
    title: isShort ? title : undefined,
    caption: tidy(paragraphs.join("\n").slice(0, CAPTION_LIMITS.story)) || undefined,
    people: people.length > 0 ? people : undefined,
    place: placeOf(tags),
    ...dateOf(tags),
  };
}
