/** In a ZIP that lacks files: the note that names them, and the header that counts them. */
export const MISSING_FILES = { note: "MISSING FILES.txt", header: "X-Missing-Files" };
