import sharp from "sharp";
import { type FakeRequest, HttpFake, json } from "./http-fake";

/** `redraw` is the ordinary answer; the others are ways in which a call goes wrong. */
export type Behaviour = "redraw" | "unrelated" | "echo" | "refuse" | "busy" | "hang" | "drop";

/**
 * What a generative editor does to a photo: it fills the white patches (here with a grey
 * chequer), draws another face, tints everything, and answers shifted, zoomed and at its own size.
 */
async function redraw(picture: Uint8Array) {
  const { data, info } = await sharp(picture).raw().toBuffer({ resolveWithObject: true });
  const { width, height } = info;
  const grown = await sharp(picture).greyscale().threshold(246).blur(1.5).raw().toBuffer();
  for (let index = 0; index < width * height; index++) {
    const square = Math.floor((index % width) / 8) + Math.floor(index / width / 8);
    if (grown[index] > 40) data.fill(square % 2 ? 60 : 190, index * 3, index * 3 + 3);
  }
  const face = `<svg width="${width}" height="${height}" viewBox="0 0 100 100" preserveAspectRatio="none">
    <ellipse cx="50" cy="35" rx="9" ry="12" fill="#b87"/><path d="M44 40h12v3H44zM45 31h3v2h-3zM52 31h3v2h-3z"/></svg>`;
  const redrawn = await sharp(data, { raw: info })
    .composite([{ input: Buffer.from(face) }])
    .png()
    .toBuffer();
  const share = (length: number, part: number) => Math.round(length * part);
  return sharp(redrawn)
    .removeAlpha()
    .extract({
      left: share(width, 0.04),
      top: share(height, 0.01),
      width: share(width, 0.95),
      height: share(height, 0.96),
    })
    .resize(share(width, 1.6), share(height, 1.6), { fit: "fill" })
    .linear([0.8, 0.8, 0.8], [0, 15, 50])
    .png()
    .toBuffer();
}

abstract class FakeHostedModel extends HttpFake {
  behaviour: Behaviour = "redraw";
  /** The body of each call that would have been billed. */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- whatever JSON the SDK sent
  readonly billed: any[] = [];

  protected pictureFor(sent: Buffer) {
    if (this.behaviour === "echo") return sent;
    return this.behaviour === "unrelated" ? sharp(sent).flip().png().toBuffer() : redraw(sent);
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
