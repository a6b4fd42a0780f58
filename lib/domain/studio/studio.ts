import type { ResultOption } from "@/lib/domain/restorations";
import type { Size } from "../size";
import type { CloseUpBox } from "./close-ups";
import type { Edits } from "./edits";
import type { HostedStatus, HostedTool } from "./hosted";

export interface TouchUpState {
  edits: Edits;
  /** Names the strokes and settings in force, oldest first. */
  order: string[];
  /** `applying` while the full-size pictures are being made. */
  status: "applied" | "applying" | "failed";
  /** Names the quick preview that stands in meanwhile; null when there is none. */
  draft: number | null;
}

export interface HostedToolState {
  /** Of the latest call, like the status; null before the first. */
  callId: string | null;
  status: HostedStatus | null;
  message: string | null;
  /** Whether there is a result that can be switched on and off without another call. */
  hasResult: boolean;
}

export interface HostedState {
  provider: string;
  needsVerifiedEmail: boolean;
  tools: Record<HostedTool, HostedToolState>;
}

export interface ShareLink {
  url: string;
  option: ResultOption;
}

/** What the studio knows about one finished photo. */
export interface Studio {
  version: number;
  touchUp: TouchUpState;
  closeUps: (CloseUpBox & { id: string })[];
  /** Null when the shop has no hosted model. */
  hosted: HostedState | null;
  /** The artist's job made from this AI result, or the AI result behind this artist's job. */
  linkedId: string | null;
  /** Dollars that come off the artist's price. */
  artistCredit: number;
  share: ShareLink | null;
}

/** What a visitor with a share link is told. It names neither the owner nor the file. */
export interface SharedPhoto extends Size {
  version: number;
  hasAddedColour: boolean;
}

export function isAtWork({ touchUp, hosted }: Studio): boolean {
  const tools = Object.values(hosted?.tools ?? {});
  return touchUp.status === "applying" || tools.some(({ status }) => status === "working");
}
