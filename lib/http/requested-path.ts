/** Layouts cannot see the address, so the proxy hands it to them for the way back from login. */
export const REQUESTED_PATH_HEADER = "x-requested-path";
