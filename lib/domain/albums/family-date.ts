import { MONTHS } from "@/lib/domain/time";

const YEAR = /(?<!\d)(?:18|19|20)\d\d(?!\d)/;
const YEAR_FIRST = /^\d{4}[-/.](\d\d?)(?:[-/.](\d\d?))?$/;
const YEAR_LAST = /^(\d\d?)[-/.](?:(\d\d?)[-/.])?\d{4}$/;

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

function monthNamed(word: string): number {
  if (word.length < 3) return 0;
  return MONTHS.findIndex((name) => name.toLowerCase().startsWith(word)) + 1;
}

function inWords(text: string): MonthAndDay {
  const words = text.toLowerCase().split(/[^\p{L}\d]+/u);
  const month = words.map(monthNamed).find(Boolean);
  if (!month) return {};
  const days = words.filter((word) => /^\d\d?(st|nd|rd|th)?$/.test(word));
  return { month, day: days.length === 1 ? Number.parseInt(days[0]) : undefined };
}

/** Reads "1952", "about 1930", "June 1961" and the like. Null without a year, or for 31 June. */
export function parseFamilyDate(text: string): FamilyDate | null {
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

/** Turns `1974-06-15T12:00:00` into "June 15, 1974". */
export function spellOutDate(isoDate: string): string {
  const [year, month, day] = isoDate.slice(0, 10).split("-").map(Number);
  return `${MONTHS[month - 1]} ${day}, ${year}`;
}
