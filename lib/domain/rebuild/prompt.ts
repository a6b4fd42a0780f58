/** For a hosted model, and for the customer to copy into any other. */
export const REBUILD_PROMPT =
  "Restore this damaged old photograph. Remove its cracks, creases, stains, specks and border, and fill in what is torn away with what was most likely there. Give it natural colors that are true to its period. Keep the framing, the poses, the clothes and the background, and add nothing. Keep every face, expression and skin tone exactly as it is.";
