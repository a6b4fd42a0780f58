import type { HostedFailure } from "@/lib/domain/studio/hosted";
import type { Size } from "@/lib/domain/size";

export interface HostedTask {
  jpeg: Uint8Array;
  size: Size;
}

export type HostedOutcome = { picture: Uint8Array } | { failure: HostedFailure };

export interface HostedModel {
  /**
   * Costs money, and is never repeated inside. A provider that works in the background gives a
   * ticket to collect the outcome by.
   */
  start(task: HostedTask): Promise<HostedOutcome | { ticket: string }>;
  /** Free, and safe to repeat. Throws where another try could help. */
  collect?(ticket: string, deadline: Date): Promise<HostedOutcome>;
}
