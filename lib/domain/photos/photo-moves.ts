import { type Mode, PHOTO_STATUSES, type PhotoStatus, UNFINISHED_STATUSES } from "./photos";

export interface PhotoMove {
  /** Either mode, if there is none. */
  mode?: Mode;
  from: readonly PhotoStatus[];
  to: PhotoStatus;
}

/** Every way in which a photo's status may change, besides `overruled`. */
export const PHOTO_MOVES = {
  engineStarts: { mode: "ai", from: UNFINISHED_STATUSES, to: "processing" },
  engineWaits: { mode: "ai", from: UNFINISHED_STATUSES, to: "uploaded" },
  engineFinishes: { mode: "ai", from: UNFINISHED_STATUSES, to: "completed" },
  engineFails: { mode: "ai", from: UNFINISHED_STATUSES, to: "error" },
  retried: { mode: "ai", from: ["error"], to: "uploaded" },
  claimed: { mode: "human", from: UNFINISHED_STATUSES, to: "processing" },
  released: { mode: "human", from: UNFINISHED_STATUSES, to: "uploaded" },
  declined: { mode: "human", from: UNFINISHED_STATUSES, to: "error" },
  changesDeclined: { mode: "human", from: UNFINISHED_STATUSES, to: "completed" },
  // An admin may also supply the result of a declined job.
  delivered: { mode: "human", from: [...UNFINISHED_STATUSES, "error"], to: "completed" },
  returnedToArtist: { mode: "human", from: ["completed"], to: "processing" },
  returnedToQueue: { mode: "human", from: ["completed"], to: "uploaded" },
} as const satisfies Record<string, PhotoMove>;

/** An admin may set any status. */
export function overruled(to: PhotoStatus): PhotoMove {
  return { from: PHOTO_STATUSES, to };
}
