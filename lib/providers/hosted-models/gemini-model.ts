import { GoogleGenAI } from "@google/genai";
import type { HostedFailure, HostedTool } from "@/lib/domain/studio/hosted";
import type { GeminiSettings } from "@/lib/env";
import { logError } from "@/lib/runtime/log";
import type { HostedModel, HostedOutcome, HostedTask } from "./hosted-model";

const KEEP_THE_REST = "Keep the framing, every face and every other detail exactly as they are.";

const PROMPTS: Record<HostedTool, string> = {
  rebuild: `Restore this damaged old photograph. Remove its cracks, creases, stains and specks. Fill in what is torn away or painted flat white with what was most likely there, in the photograph's own tone and grain. Add no colour. ${KEEP_THE_REST}`,
  colourise: `Add natural colour, true to the period, to this old photograph. ${KEEP_THE_REST}`,
};

const REFUSAL = /safety|prohibited|recitation|blocklist|blocked|image_other|no_image/i;

function failureOf(error: unknown): HostedFailure {
  const { status, message } = error as Error & { status?: number };
  if (status === 429) return "busy";
  if (status === 400 && REFUSAL.test(message + JSON.stringify(error))) return "refused";
  logError("Gemini gave no picture", error);
  return "unavailable";
}

export class GeminiModel implements HostedModel {
  constructor(
    private readonly settings: GeminiSettings,
    private readonly timeout: number,
  ) {}

  async start({ tool, jpeg, aspectRatio }: HostedTask): Promise<HostedOutcome> {
    const { apiKey, apiUrl, model } = this.settings;
    const client = new GoogleGenAI({ apiKey, vertexai: false, httpOptions: { baseUrl: apiUrl } });
    const signal = AbortSignal.timeout(this.timeout);
    try {
      const { output_image: image } = await client.interactions.create(
        {
          model,
          input: [
            { type: "text", text: PROMPTS[tool] },
            { type: "image", mime_type: "image/jpeg", data: Buffer.from(jpeg).toString("base64") },
          ],
          response_format: { type: "image", aspect_ratio: aspectRatio, image_size: "2K" },
          // Otherwise Google keeps the photo.
          store: false,
        },
        // The SDK would repeat a call whose answer was lost, and each one is billed.
        { retries: { strategy: "none" }, maxRetries: 0, fetch_options: { signal } },
      );
      return image?.data ? { picture: Buffer.from(image.data, "base64") } : { failure: "refused" };
    } catch (error) {
      return { failure: signal.aborted ? "timeout" : failureOf(error) };
    }
  }
}
