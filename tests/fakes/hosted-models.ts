import sharp from "sharp";
import { fromSharp } from "@/lib/imaging/pixels/raster";
import { readPicture } from "../fixtures/pictures";
import { asGenerated } from "./generated-picture";
import { type FakeRequest, HttpFake, json } from "./http-fake";

/** `redraw` is the ordinary answer; the others are ways in which a call goes wrong. */
export type Behaviour = "redraw" | "unrelated" | "grey" | "refuse" | "busy" | "hang" | "drop";

abstract class FakeHostedModel extends HttpFake {
  behaviour: Behaviour = "redraw";
  /** The body of each call that would have been billed. */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- whatever JSON the SDK sent
  readonly billed: any[] = [];

  protected async pictureFor(sent: Buffer) {
    if (this.behaviour === "grey") return sharp(sent).greyscale().png().toBuffer();
    return asGenerated(
      await (this.behaviour === "unrelated" ? readPicture("coffee") : fromSharp(sharp(sent))),
    );
  }
}

const GEMINI_KEY = "gemini-test-key";

export class FakeGemini extends FakeHostedModel {
  get variables() {
    return { GEMINI_API_KEY: GEMINI_KEY, GEMINI_API_URL: this.url };
  }

  protected async answer({ method, url, headers, body }: FakeRequest) {
    const refusal = (status: number, code: string) =>
      json({ error: { code, message: code } }, status);
    if (headers["x-goog-api-key"] !== GEMINI_KEY) return refusal(401, "unauthenticated");
    if (method !== "POST" || !url.pathname.endsWith("/interactions"))
      return refusal(404, "not_found");
    if (this.behaviour === "busy") return refusal(429, "resource_exhausted");

    const request = JSON.parse(body.toString());
    this.billed.push(request);
    if (this.behaviour === "refuse") return refusal(400, "image_safety");
    if (this.behaviour === "drop") return null;
    if (this.behaviour === "hang") return new Promise<null>(() => {});

    const sent = request.input.find(({ type }: { type: string }) => type === "image");
    const data = (await this.pictureFor(Buffer.from(sent.data, "base64"))).toString("base64");
    const content = [{ type: "image", mime_type: "image/png", data }];
    return json({
      id: "interaction",
      status: "completed",
      steps: [{ type: "model_output", content }],
    });
  }
}

const REPLICATE_TOKEN = "replicate-test-token";

/** A prediction stays `processing` for as long as the behaviour is `hang`. */
export class FakeReplicate extends FakeHostedModel {
  polls = 0;
  readonly cancelled: string[] = [];

  get variables() {
    return { REPLICATE_API_TOKEN: REPLICATE_TOKEN, REPLICATE_API_URL: `${this.url}/v1` };
  }

  protected async answer({ method, url, headers, body }: FakeRequest) {
    const [, area, ...parts] = url.pathname.split("/");
    if (area === "output") {
      const [dataUri] = Object.values<string>(this.billed[Number(parts[0])].input);
      const picture = await this.pictureFor(Buffer.from(dataUri.split(",")[1], "base64"));
      return new Response(new Uint8Array(picture));
    }
    if (headers.authorization !== `Bearer ${REPLICATE_TOKEN}`)
      return json({ detail: "Unauthenticated" }, 401);

    if (method === "POST" && parts.at(-1) === "predictions") {
      this.billed.push({ model: parts.slice(1, -1).join("/"), ...JSON.parse(body.toString()) });
      if (this.behaviour === "drop") return null;
      return json({ id: String(this.billed.length - 1), status: "starting" }, 201);
    }

    const id = parts[1];
    if (parts[2] === "cancel") {
      this.cancelled.push(id);
      return json({ id, status: "canceled" });
    }
    this.polls++;
    if (this.behaviour === "hang") return json({ id, status: "processing" });
    if (this.behaviour === "refuse")
      return json({ id, status: "failed", error: "Flagged as sensitive. (E005)" });
    return json({ id, status: "succeeded", output: `${this.url}/output/${id}` });
  }
}
