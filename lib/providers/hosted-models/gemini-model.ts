import { GoogleGenAI } from "@google/genai";
import type { HostedFailure } from "@/lib/domain/studio/hosted";
import type { GeminiSettings } from "@/lib/env";
import { logError } from "@/lib/runtime/log";
import type { HostedModel, HostedOutcome, HostedTask } from "./hosted-model";
import { REBUILD_PROMPT } from "@/lib/domain/rebuild/prompt";
import { nearestAspectRatio } from "./aspect-ratios";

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

  async start({ jpeg, size }: HostedTask): Promise<HostedOutcome> {
    const { apiKey, apiUrl, model } = this.settings;
    const client = new GoogleGenAI({ apiKey, vertexai: false, httpOptions: { baseUrl: apiUrl } });
    const signal = AbortSignal.timeout(this.timeout);
    try {
      const { output_image: image } = await client.interactions.create(
        {
          model,
          input: [
            { type: "text", text: REBUILD_PROMPT },
            { type: "image", mime_type: "image/jpeg", data: Buffer.from(jpeg).toString("base64") },
          ],
          response_format: {
            type: "image",
            aspect_ratio: nearestAspectRatio(size),
            image_size: "2K",
          },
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
