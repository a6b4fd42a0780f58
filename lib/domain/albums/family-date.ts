import { MONTHS } from "@/lib/domain/time";

const YEAR = /(?<!\d)(?:18|19|20)\d\d(?!\d)/;
const YEAR_FIRST = /^\d{4}[-/.](\d\d?)(?:[-/.](\d\d?))?$/;
const YEAR_LAST = /^(\d\d?)[-/.](?:(\d\d?)[-/.])?\d{4}$/;
/** The ways to write a year in two figures, where they cannot be a day or somebody's age. */
const SHORT_YEARS = [
  /(?<!\d)['‘’`](\d\d)(?!\d)/,
  /(?<=^\d\d?[-/.]\d\d?[-/.])(\d\d)$/,
  /(?<=^|\b(?:the|early|mid|late)[ -])(\d0)(?=['’]?s\b)/i,
  new RegExp(`(?<=\\b(?:${MONTHS.join("|")}|summer of|christmas),? )(3[2-9]|[4-9]\\d)$`, "i"),
];
/** A shop for old photos. */
const SHORT_YEARS_CENTURY = "19";
const DAY = /^\d\d?(st|nd|rd|th)?$/;
/** What may follow the month of May. Before any other word it is a verb or somebody's name. */
const AFTER_MAY = /^(\d.*|or|to|in|about|around|day)$/;

/** As much of a date as its words settle. */
export interface FamilyDate {
  year: number;
  month?: number;
  day?: number;
}

type MonthAndDay = Omit<FamilyDate, "year">;

function inFigures(text: string): MonthAndDay | undefined {
  const [, month, day] = (YEAR_FIRST.exec(text) ?? []).map(Number);
  // "1952-53" is a span of years.
  if (month) return month > 12 && !day ? {} : { month, day: day || undefined };

  const [, first, second] = (YEAR_LAST.exec(text) ?? []).map(Number);
  if (!first) return undefined;
  if (!second) return { month: first };
  // 3/4/1961 is March in one country and April in another.
  if (first !== second && Math.max(first, second) <= 12) return {};
  return { month: Math.min(first, second), day: Math.max(first, second) };
}

function monthNamed(word: string, next: string | undefined): number {
  if (word.length < 3 || (word === "may" && next && !AFTER_MAY.test(next))) return 0;
  return MONTHS.findIndex((name) => name.toLowerCase().startsWith(word)) + 1;
}

function inWords(text: string): MonthAndDay {
  // "June's" stays one word, which is no month.
  const allWords: string[] = text.toLowerCase().match(/\p{L}+['’]s\b|\p{L}+|\d+\p{L}*/gu) ?? [];
  const words = allWords.filter((word) => word !== "of" && word !== "the");
  const months = words.map((word, at) => monthNamed(word, words[at + 1]));
  const [month, otherMonth] = new Set(months.filter(Boolean));
  // "June or July" settles neither.
  if (!month || otherMonth) return {};

  const days = words.filter((word) => DAY.test(word));
  // In "June 1961, aged 5" the number is no day.
  const isBesideMonth = Math.abs(words.indexOf(days[0]) - months.indexOf(month)) === 1;
  return { month, day: days.length === 1 && isBesideMonth ? Number.parseInt(days[0]) : undefined };
}

function withFullYear(text: string): string {
  const shortYear = YEAR.test(text) ? undefined : SHORT_YEARS.find((form) => form.test(text));
  return shortYear ? text.replace(shortYear, `${SHORT_YEARS_CENTURY}$1`) : text;
}

/** Reads "1952", "about 1930", "Christmas '52" and the like. Null without a year, or for 31 June. */
export function parseFamilyDate(written: string): FamilyDate | null {
  const text = withFullYear(written);
  const year = Number(YEAR.exec(text)?.[0]);
  if (!year) return null;
  const { month, day } = inFigures(text) ?? inWords(text);
  const onCalendar = new Date(Date.UTC(year, (month ?? 1) - 1, day ?? 1));
  return onCalendar.getUTCMonth() + 1 === (month ?? 1) ? { year, month, day } : null;
}

/** `1961`, `1961-06` or `1961-06-14`. */
export function isoDateOf({ year, month, day }: FamilyDate): string {
  return [year, month, day]
    .filter(Boolean)
    .map((part) => String(part).padStart(2, "0"))
    .join("-");
}

/** Turns `1974-06-15T12:00:00` into "June 15, 1974", and `1974-06` into "June 1974". */
export function spellOutDate(isoDate: string): string {
  const [year, month, day] = isoDate.slice(0, 10).split("-").map(Number);
  if (!month) return String(year);
  return `${MONTHS[month - 1]} ${day ? `${day}, ` : ""}${year}`;
}
