import { setTimeout as sleep } from "node:timers/promises";
import Replicate, { type Prediction } from "replicate";
import { SECOND } from "@/lib/domain/time";
import type { ReplicateSettings } from "@/lib/env";
import { logError } from "@/lib/runtime/log";
import type { HostedModel, HostedOutcome, HostedTask } from "./hosted-model";

const POLL_INTERVAL = SECOND;
const REQUEST_TIMEOUT = 60 * SECOND;
const REFUSAL_CODE = "E005";

/**
 * The SDK repeats any request whose connection breaks, even the one that is billed. It does not
 * repeat a POST that is answered 503, so a broken connection is reported to it as that.
 */
function fetchOnce(input: Request | string, init?: RequestInit): Promise<Response> {
  return fetch(input, { ...init, signal: AbortSignal.timeout(REQUEST_TIMEOUT) }).catch(
    (error: unknown) => new Response(String(error), { status: 503 }),
  );
}

async function outcomeOf({ status, output, error }: Prediction): Promise<HostedOutcome> {
  const address: unknown = Array.isArray(output) ? output[0] : output;
  if (status !== "succeeded" || typeof address !== "string") {
    if (String(error).includes(REFUSAL_CODE)) return { failure: "refused" };
    logError("Replicate gave no picture", error ?? status);
    return { failure: "unavailable" };
  }
  const response = await fetchOnce(address);
  if (!response.ok) throw new Error(`Replicate's picture answered ${response.status}`);
  return { picture: new Uint8Array(await response.arrayBuffer()) };
}

export class ReplicateModel implements HostedModel {
  private readonly client: Replicate;

  constructor(private readonly settings: ReplicateSettings) {
    this.client = new Replicate({
      auth: settings.token,
      baseUrl: settings.apiUrl,
      fetch: fetchOnce,
    });
  }

  async start({ jpeg }: HostedTask): Promise<HostedOutcome | { ticket: string }> {
    const [model, version] = this.settings.model.split(":");
    // Inline, since an uploaded file would outlive the prediction. Encoded here, because the SDK's
    // own "data-uri" strategy sends its client object in place of the input.
    const picture = `data:image/jpeg;base64,${Buffer.from(jpeg).toString("base64")}`;
    try {
      const { id } = await this.client.predictions.create({
        ...(version ? { version } : { model }),
        input: { input_image: picture },
      });
      return { ticket: id };
    } catch (error) {
      if ((error as { response?: Response }).response?.status === 429) return { failure: "busy" };
      logError("Replicate did not take the photo", error);
      return { failure: "unavailable" };
    }
  }

  async collect(ticket: string, deadline: Date): Promise<HostedOutcome> {
    for (;;) {
      const prediction = await this.client.predictions.get(ticket);
      if (!["starting", "processing"].includes(prediction.status)) return outcomeOf(prediction);
      if (new Date() > deadline) break;
      await sleep(POLL_INTERVAL);
    }
    await this.client.predictions
      .cancel(ticket)
      .catch((error: unknown) => logError("A prediction could not be cancelled", error));
    return { failure: "timeout" };
  }
}
