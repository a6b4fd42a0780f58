import type { CountryCode } from "./recipient";

interface AddressRules {
  /** Matches a postcode in capitals, without its spaces and hyphens. Its groups are its parts. */
  postcode: RegExp;
  separator?: string;
  example: string;
  needsState: boolean;
}

export const ADDRESS_RULES: Record<CountryCode, AddressRules> = {
  US: { postcode: /^(\d{5})(\d{4})?$/, separator: "-", example: "94103", needsState: true },
  CA: {
    postcode: /^([A-Z]\d[A-Z])(\d[A-Z]\d)$/,
    separator: " ",
    example: "K1A 0B1",
    needsState: true,
  },
  GB: {
    postcode: /^([A-Z]{1,2}\d[A-Z\d]?)(\d[A-Z]{2})$/,
    separator: " ",
    example: "SW1A 1AA",
    needsState: false,
  },
  AU: { postcode: /^(\d{4})$/, example: "2000", needsState: true },
  DE: { postcode: /^(\d{5})$/, example: "10115", needsState: false },
  FR: { postcode: /^(\d{5})$/, example: "75001", needsState: false },
  IT: { postcode: /^(\d{5})$/, example: "00144", needsState: true },
  ES: { postcode: /^(\d{5})$/, example: "28013", needsState: true },
};

/** As that country's post writes it; null if it cannot be one of theirs. */
export function formatPostcode(country: CountryCode, typed: string): string | null {
  const { postcode, separator = "" } = ADDRESS_RULES[country];
  const compact = typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, "");
  return postcode.exec(compact)?.slice(1).filter(Boolean).join(separator) ?? null;
}
