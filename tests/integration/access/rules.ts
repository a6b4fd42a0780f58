import { ACCOUNT_RULES } from "./account-rules";
import { ADMIN_RULES } from "./admin-rules";
import { ALBUM_RULES } from "./album-rules";
import { ARTIST_RULES } from "./artist-rules";
import { CLIENT_RULES } from "./client-rules";
import { MANY_RULES } from "./many-rules";
import { OFFICE_RULES } from "./office-rules";
import { MONEY_RULES } from "./money-rules";
import { ORDER_RULES } from "./order-rules";
import { PHOTO_RULES } from "./photo-rules";
import { PREPARE_RULES } from "./prepare-rules";
import type { AccessRules } from "./rule";
import { SERVICE_RULES } from "./service-rules";
import { STUDIO_RULES } from "./studio-rules";

export const RULES: AccessRules = {
  ...PHOTO_RULES,
  ...PREPARE_RULES,
  ...STUDIO_RULES,
  ...ALBUM_RULES,
  ...MANY_RULES,
  ...ORDER_RULES,
  ...MONEY_RULES,
  ...SERVICE_RULES,
  ...ARTIST_RULES,
  ...ADMIN_RULES,
  ...OFFICE_RULES,
  ...CLIENT_RULES,
  // Last, since the last of these signs everyone out.
  ...ACCOUNT_RULES,
};
