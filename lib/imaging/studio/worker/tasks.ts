import { fitReply } from "../hosted/fit-reply";
import { prepareRequest } from "../hosted/prepare-request";
import { renderDraft } from "../render-draft";
import { renderFull } from "../render-full";

export const TASKS = { renderDraft, renderFull, prepareRequest, fitReply };

export type Tasks = typeof TASKS;

export interface TaskRequest {
  name: keyof Tasks;
  inputs: unknown[];
}
