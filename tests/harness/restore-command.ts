/** Node's arguments for `npm run restore`. */
export const RESTORE_COMMAND = [
  "--require",
  "./tests/harness/even-priority.cjs",
  "scripts/restore/launch.mjs",
];
