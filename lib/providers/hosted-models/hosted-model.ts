import type { HostedFailure, HostedTool } from "@/lib/domain/studio/hosted";

export interface HostedTask {
  tool: HostedTool;
  jpeg: Uint8Array;
  /** Such as "3:2". */
  aspectRatio: string;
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
