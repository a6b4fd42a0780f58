export const COUNTRY_CODES = ["US", "CA", "GB", "AU", "DE", "FR", "IT", "ES"] as const;
export type CountryCode = (typeof COUNTRY_CODES)[number];

export const COUNTRY_NAMES: Record<CountryCode, string> = {
  US: "United States",
  CA: "Canada",
  GB: "United Kingdom",
  AU: "Australia",
  DE: "Germany",
  FR: "France",
  IT: "Italy",
  ES: "Spain",
};

export const SHIPPING_COUNTRIES_TEXT = new Intl.ListFormat("en-GB").format(
  Object.values(COUNTRY_NAMES),
);

/** The e-mail address, the phone, the second address line and the state are empty strings when absent. */
export interface Recipient {
  recipientName: string;
  recipientEmail: string;
  recipientPhone: string;
  addressLine1: string;
  addressLine2: string;
  townOrCity: string;
  stateOrCounty: string;
  postalOrZipCode: string;
  countryCode: CountryCode;
}

export const EMPTY_RECIPIENT: Recipient = {
  recipientName: "",
  recipientEmail: "",
  recipientPhone: "",
  addressLine1: "",
  addressLine2: "",
  townOrCity: "",
  stateOrCounty: "",
  postalOrZipCode: "",
  countryCode: "US",
};

export function addressLines(recipient: Recipient): string[] {
  const region = `${recipient.stateOrCounty} ${recipient.postalOrZipCode}`.trim();
  return [
    recipient.recipientName,
    recipient.addressLine1,
    recipient.addressLine2,
    `${recipient.townOrCity}, ${region}`,
    COUNTRY_NAMES[recipient.countryCode],
  ].filter(Boolean);
}

/** Equal for one person at one address, however it was capitalised or spaced. */
export function recipientKey(recipient: Recipient): string {
  return addressLines(recipient).map(comparable).join("\n");
}

function comparable(line: string): string {
  return line.normalize().toLowerCase().replace(/\s/g, "");
}

/** With another name at another street, it is another person. */
export function isCorrectionOf(earlier: Recipient, later: Recipient): boolean {
  const isKept = (field: "recipientName" | "addressLine1" | "postalOrZipCode"): boolean =>
    comparable(earlier[field]) === comparable(later[field]);
  return isKept("recipientName") || (isKept("addressLine1") && isKept("postalOrZipCode"));
}

/** A saved address as the profile route names it: `defaultRecipientName` and so on. */
export type SavedDefaults = {
  [Field in keyof Recipient as `default${Capitalize<Field>}`]: Recipient[Field] | null;
};

const RECIPIENT_FIELDS = Object.keys(EMPTY_RECIPIENT) as (keyof Recipient)[];

function defaultsField(field: keyof Recipient): keyof SavedDefaults {
  return `default${field[0].toUpperCase()}${field.slice(1)}` as keyof SavedDefaults;
}

export function toSavedDefaults(recipient: Recipient | null): SavedDefaults {
  const entries = RECIPIENT_FIELDS.map((field) => [
    defaultsField(field),
    recipient?.[field] || null,
  ]);
  return Object.fromEntries(entries) as SavedDefaults;
}

export function fromSavedDefaults(defaults: SavedDefaults): Recipient {
  const entries = RECIPIENT_FIELDS.map((field) => [
    field,
    defaults[defaultsField(field)] ?? EMPTY_RECIPIENT[field],
  ]);
  return Object.fromEntries(entries) as Recipient;
}

/** Drops whatever else an object holds. */
export function recipientOf(holder: Recipient): Recipient {
  const entries = RECIPIENT_FIELDS.map((field) => [field, holder[field]]);
  return Object.fromEntries(entries) as Recipient;
}

export function withoutRepeats(recipients: Recipient[]): Recipient[] {
  return [...new Map(recipients.map((recipient) => [recipientKey(recipient), recipient])).values()];
}

/** One print may have been ordered without her e-mail address, and a later one with it. */
export function withParcelsEmail(recipient: Recipient, others: Recipient[]): Recipient {
  const giver = [recipient, ...others].findLast(({ recipientEmail }) => recipientEmail);
  return { ...recipient, recipientEmail: giver?.recipientEmail ?? "" };
}
