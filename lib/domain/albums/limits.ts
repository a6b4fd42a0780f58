export const MAX_ALBUMS = 200;
export const MAX_ALBUM_PHOTOS = 500;
export const MAX_ALBUM_TITLE = 100;
/** Of one album, until its owner has answered some. */
export const MAX_WAITING_SUGGESTIONS = 200;
export const MAX_SUGGESTION_LENGTH = 2000;
export const MAX_SEARCH_LENGTH = 100;
