import sharp from "sharp";
import { drawLettering, type Lettering } from "@/lib/imaging/previews/lettering";

/** A6, lying down, at 300 dpi. */
const CARD = { width: 1748, height: 1240 };
const MARGIN = 180;
const LARGEST_TYPE = 96;
const LINE_HEIGHT = 1.5;

/** In ems. A short message gets short lines, and so larger type. */
const lineWidthFor = (message: string): number => Math.max(15, Math.sqrt(message.length) * 1.3);

async function wrap(paragraph: string, width: number): Promise<Lettering[]> {
  const lines: string[] = [];
  for (const word of paragraph.split(/\s+/)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && (await drawLettering(longer)).width <= width)
      lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return Promise.all(lines.map((line) => drawLettering(line)));
}

/** The message is drawn as outlines, so none of its text reaches the SVG. */
export async function makeGiftCard(message: string): Promise<Buffer> {
  const paragraphs = message.split("\n").map((paragraph) => wrap(paragraph, lineWidthFor(message)));
  const lines = (await Promise.all(paragraphs)).flat();
  const size = Math.min(
    LARGEST_TYPE,
    (CARD.width - 2 * MARGIN) / Math.max(...lines.map(({ width }) => width)),
    (CARD.height - 2 * MARGIN) / (lines.length * LINE_HEIGHT),
  );
  const top = (CARD.height - lines.length * LINE_HEIGHT * size) / 2;
  const paths = lines.map(({ outline, unitsPerEm, width }, index) => {
    const place = `${(CARD.width - width * size) / 2} ${top + (index * LINE_HEIGHT + 1.1) * size}`;
    const scale = size / unitsPerEm;
    return `<path transform="translate(${place}) scale(${scale} ${-scale})" d="${outline}"/>`;
  });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${CARD.width}" height="${CARD.height}" fill="#2b2118">${paths.join("")}</svg>`;
  return sharp(Buffer.from(svg))
    .flatten({ background: "white" })
    .withMetadata({ density: 300 })
    .jpeg({ quality: 95 })
    .toBuffer();
}
