import type { Studio } from "@/lib/domain/replies/studio";
import type { Size } from "../size";

/** What a visitor with a share link is told. It names neither the owner nor the file. */
export interface SharedPhoto extends Size {
  version: number;
  hasAddedColour: boolean;
}

export function isAtWork({ touchUp, hosted, guide }: Studio): boolean {
  const tools = [guide, ...Object.values(hosted?.tools ?? {})];
  return touchUp.status === "applying" || tools.some(({ status }) => status === "working");
}
