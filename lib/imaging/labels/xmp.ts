import type { Labels } from "./labels";

const NAMESPACES = {
  dc: "http://purl.org/dc/elements/1.1/",
  exif: "http://ns.adobe.com/exif/1.0/",
  photoshop: "http://ns.adobe.com/photoshop/1.0/",
  Iptc4xmpCore: "http://iptc.org/std/Iptc4xmpCore/1.0/xmlns/",
  Iptc4xmpExt: "http://iptc.org/std/Iptc4xmpExt/2008-02-29/",
};

/** IPTC's term, which photo libraries show. */
const PARTLY_GENERATED =
  "http://cv.iptc.org/newscodes/digitalsourcetype/compositeWithTrainedAlgorithmicMedia";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/** XML has no way to write the last two characters of the plane, and readers give up at one. */
const escaped = (text: string): string =>
  text.replace(/[&<>\ufffe\uffff]/g, (sign) => ENTITIES[sign] ?? "");

const inAnyLanguage = (text?: string) =>
  text && `<rdf:Alt><rdf:li xml:lang="x-default">${escaped(text)}</rdf:li></rdf:Alt>`;

const bag = (items: string[] = []) =>
  items.length > 0 &&
  `<rdf:Bag>${items.map((item) => `<rdf:li>${escaped(item)}</rdf:li>`).join("")}</rdf:Bag>`;

export function xmpOf(labels: Labels): Buffer {
  const { title, description, people, place, takenAt, knownDate, dateInWords } = labels;
  const fields = {
    "dc:title": inAnyLanguage(title),
    "dc:description": inAnyLanguage(description),
    // Apple Photos reads no list of people, but shows keywords.
    "dc:subject": bag(people),
    "Iptc4xmpExt:PersonInImage": bag(people),
    "Iptc4xmpCore:Location": place && escaped(place),
    "exif:DateTimeOriginal": takenAt,
    "photoshop:DateCreated": knownDate ?? takenAt,
    "Iptc4xmpExt:DigitalSourceType": labels.isGenerated && PARTLY_GENERATED,
    "photoshop:Credit": labels.isGenerated && "Edited with generative AI",
    "Iptc4xmpExt:CircaDateCreated": dateInWords && escaped(dateInWords),
  };
  const namespaces = Object.entries(NAMESPACES).map(
    ([name, address]) => `xmlns:${name}="${address}"`,
  );
  return Buffer.from(
    [
      '<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>',
      '<x:xmpmeta xmlns:x="adobe:ns:meta/">',
      '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">',
      `<rdf:Description rdf:about="" ${namespaces.join(" ")}>`,
      ...Object.entries(fields).flatMap(([name, value]) =>
        value ? `<${name}>${value}</${name}>` : [],
      ),
      "</rdf:Description></rdf:RDF></x:xmpmeta>",
      '<?xpacket end="w"?>',
    ].join("\n"),
  );
}
