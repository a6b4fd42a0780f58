const UNIT = /^(us\$|usd|\$)|(usd|dollars?|\$|%)$/g;

/** "1.200" is 1200 to some people and 1.20 to others. */
const AMBIGUOUS = /^[1-9]\d{0,2}\.\d\d0$/;

/** The first that fits decides, so that "1,200" is 1200 and "12,50" is 12.5. */
const NOTATIONS = [
  /^(?<whole>\d*)(\.(?<fraction>\d*))?$/,
  /^(?<whole>[1-9]\d{0,2}([, '’]\d{3})+)(\.(?<fraction>\d*))?$/,
  /^(?<whole>\d*),(?<fraction>\d{1,2})$/,
  /^(?<whole>[1-9]\d{0,2}([. ]\d{3})+),(?<fraction>\d{1,2})$/,
];

/** Reads an amount, a count or a percentage as people type it. NaN if that would take a guess. */
export function parseTypedNumber(typed: string): number {
  const bare = typed.trim().toLowerCase().replace(UNIT, "").trim().replace(/\s/g, " ");
  if (!/\d/.test(bare) || AMBIGUOUS.test(bare)) return NaN;
  const parts = NOTATIONS.map((notation) => notation.exec(bare)?.groups).find(Boolean);
  if (!parts) return NaN;
  return Number(`${parts.whole.replace(/\D/g, "")}.${parts.fraction ?? ""}`);
}
