import { MONTHS } from "../time";
import type { Caption } from "./caption";
import { parseFamilyDate } from "./family-date";

const MAX_SEARCH_WORDS = 8;
const FILLERS = ["and", "the", "in", "from"];

/** The letters that Unicode does not take apart into a plain one and an accent. */
const PLAIN_LETTERS: Partial<Record<string, string>> = {
  ł: "l",
  ø: "o",
  đ: "d",
  ð: "d",
  ħ: "h",
  ı: "i",
  ß: "ss",
  æ: "ae",
  œ: "oe",
  þ: "th",
  ς: "σ",
};

/** So that "zoe" finds "Zoë", "Lodz" finds "Łódź", and "St Marys" finds "St. Mary's". */
function fold(text: string): string {
  return text
    .replace(/['‘’ʻʼ`´]/g, "")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f.]/g, "")
    .replace(/\p{Pd}/gu, " ")
    .replace(/\P{ASCII}/gu, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/** All that a photo can be found by. It is stored, so a change here needs a migration that clears it. */
export function searchTextOf(caption: Caption, fileName: string): string {
  // "Christmas '52" does not spell out its year, nor "6/1961" its month.
  const date = parseFamilyDate(caption.date);
  const implied = [date?.year, date?.month && MONTHS[date.month - 1]];
  return fold([...Object.values(caption).flat(), fileName, ...implied].join("\n"));
}

/** The words that a photo must all have. "Rose and Tom's wedding" asks for three. */
export function searchWordsOf(search: string): string[] {
  const words = search
    .split(/[\s,;:!?&/()"“”，、،]+/)
    .map((word) => fold(word.replace(/(?<=\p{L})['’]s$/iu, "")).trim())
    .filter(Boolean);
  const telling = words.filter((word) => !FILLERS.includes(word));
  return (telling.length > 0 ? telling : words).slice(0, MAX_SEARCH_WORDS);
}
