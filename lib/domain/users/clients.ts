/** A client may read her mail once a week. */
export const CLIENT_LINK_DAYS = 14;
