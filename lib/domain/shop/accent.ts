type Rgb = number[];

/** The same as in globals.css. */
export const DEFAULT_ACCENT = "#8a3f1d";
/** The darkest of the pale backgrounds that links stand on. */
const MAT = "#f1e9dc";
/** WCAG's ratio for body text. */
const READABLE = 4.5;

export interface AccentShades {
  /** For links, and for buttons with white text. */
  brand: string;
  dark: string;
  soft: string;
}

function toRgb(hex: string): Rgb {
  return [1, 3, 5].map((start) => Number.parseInt(hex.slice(start, start + 2), 16));
}

/** `share` of the way from the colour to a grey level. */
function mixWith(hex: string, level: number, share: number): string {
  const mixed = toRgb(hex).map((value) => Math.round(value + (level - value) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

function luminanceOf(hex: string): number {
  const [red, green, blue] = toRgb(hex)
    .map((value) => value / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function isReadableOn(background: string, text: string): boolean {
  return (luminanceOf(background) + 0.05) / (luminanceOf(text) + 0.05) >= READABLE;
}

/** Keeps the hue, and darkens it only as far as reading needs. */
export function accentShades(chosen: string): AccentShades {
  const soft = mixWith(chosen, 255, 0.92);
  let brand = chosen;
  for (let percent = 1; !isReadableOn(MAT, brand) || !isReadableOn(soft, brand); percent++)
    brand = mixWith(chosen, 0, percent / 100);
  return { brand, dark: mixWith(brand, 0, 0.25), soft };
}

/** For the `style` of an element, inside which it replaces the shop's own brown. */
export function accentStyle(chosen: string): Record<string, string> {
  const { brand, dark, soft } = accentShades(chosen);
  return { "--color-brand": brand, "--color-brand-dark": dark, "--color-brand-soft": soft };
}
