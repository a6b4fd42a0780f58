import type { Labels } from "./labels";

const NAMESPACES = {
  dc: "http://purl.org/dc/elements/1.1/",
  photoshop: "http://ns.adobe.com/photoshop/1.0/",
  Iptc4xmpCore: "http://iptc.org/std/Iptc4xmpCore/1.0/xmlns/",
  Iptc4xmpExt: "http://iptc.org/std/Iptc4xmpExt/2008-02-29/",
};

const escaped = (text: string): string =>
  text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const inAnyLanguage = (text?: string) =>
  text && `<rdf:Alt><rdf:li xml:lang="x-default">${escaped(text)}</rdf:li></rdf:Alt>`;

const bag = (items: string[] = []) =>
  items.length > 0 &&
  `<rdf:Bag>${items.map((item) => `<rdf:li>${escaped(item)}</rdf:li>`).join("")}</rdf:Bag>`;

export function xmpOf({ title, description, people, place, takenAt, knownDate }: Labels): Buffer {
  const fields = {
    "dc:title": inAnyLanguage(title),
    "dc:description": inAnyLanguage(description),
    // Apple Photos reads no list of people, but shows keywords.
    "dc:subject": bag(people),
    "Iptc4xmpExt:PersonInImage": bag(people),
    "Iptc4xmpCore:Location": place && escaped(place),
    "photoshop:DateCreated": knownDate ?? takenAt,
  };
  const namespaces = Object.entries(NAMESPACES).map(
    ([name, address]) => `xmlns:${name}="${address}"`,
  );
  return Buffer.from(
    [
      '<x:xmpmeta xmlns:x="adobe:ns:meta/">',
      '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">',
      `<rdf:Description rdf:about="" ${namespaces.join(" ")}>`,
      ...Object.entries(fields).flatMap(([name, value]) =>
        value ? `<${name}>${value}</${name}>` : [],
      ),
      "</rdf:Description></rdf:RDF></x:xmpmeta>",
    ].join("\n"),
  );
}
