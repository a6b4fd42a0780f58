import { readFile } from "node:fs/promises";
import path from "node:path";
import { create, type Font } from "fontkit";

/** A line of text as outlines. Lengths are in ems; x runs from 0, and y up from the baseline. */
export interface Lettering {
  /** SVG path data, in units of 1 / `unitsPerEm`. */
  outline: string;
  unitsPerEm: number;
  width: number;
}

const LETTER_SPACING_EMS = 0.08;

let loadedFont: Font | undefined;

/** Outlines look the same on every machine, while sharp's own text depends on system fonts. */
export async function drawLettering(text: string): Promise<Lettering> {
  const font = await loadFont();
  const { glyphs, positions } = font.layout(text);
  const spacing = LETTER_SPACING_EMS * font.unitsPerEm;

  let outline = "";
  let x = 0;
  glyphs.forEach((glyph, index) => {
    const { xOffset, yOffset, xAdvance } = positions[index];
    outline += glyph.path.translate(x + xOffset, yOffset).toSVG();
    if (xAdvance > 0) x += xAdvance + spacing;
  });
  return {
    outline,
    unitsPerEm: font.unitsPerEm,
    width: Math.max(0, x - spacing) / font.unitsPerEm,
  };
}

/**
 * What the font can show of a name. Emoji and other symbols it lacks are dropped. If it lacks a
 * letter, nothing is left, since half a name looks like a mistake.
 */
export async function drawableText(text: string): Promise<string> {
  const font = await loadFont();
  const isDrawable = (character: string) =>
    /[^\p{C}]/u.test(character) && font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0);

  const characters = [...text.normalize("NFC").replace(/\s/g, " ")];
  if (characters.some((character) => /\p{L}/u.test(character) && !isDrawable(character))) return "";
  return characters.filter(isDrawable).join("").replace(/ +/g, " ").trim();
}

async function loadFont(): Promise<Font> {
  if (loadedFont) return loadedFont;
  const file = path.join(process.cwd(), "lib/imaging/previews/font/NotoSerif-SemiBold.ttf");
  const font = create(await readFile(file));
  if ("fonts" in font) throw new Error(`${file} is a collection, not one font`);
  loadedFont = font;
  return font;
}
