/* eslint-disable @typescript-eslint/no-explicit-any -- replies are whatever JSON the server sent */
import { smallPhoto } from "./photos";
import { waitFor } from "./wait";

interface Login {
  accessToken: string;
  refreshToken: string;
  user: { id: string; email: string };
}

/** Talks to the API as an outside program would, with a bearer token. */
export class Client {
  constructor(
    readonly shopUrl: string,
    readonly login?: Login,
  ) {}

  get id() {
    return this.login!.user.id;
  }

  get email() {
    return this.login!.user.email;
  }

  fetch(method: string, path: string, body?: object, headers: Record<string, string> = {}) {
    const isJson = body !== undefined && !(body instanceof FormData);
    return fetch(`${this.shopUrl}/api${path}`, {
      method,
      redirect: "manual",
      body: isJson ? JSON.stringify(body) : (body as FormData | undefined),
      headers: {
        // Unpacking a reply takes longer than fetching it. The browser tests take them packed.
        "Accept-Encoding": "identity",
        ...(this.login && { Authorization: `Bearer ${this.login.accessToken}` }),
        ...(isJson && { "Content-Type": "application/json" }),
        ...headers,
      },
    });
  }

  /** The reply's JSON, with the HTTP status beside it. */
  async call(...request: Parameters<Client["fetch"]>): Promise<any> {
    const response = await this.fetch(...request);
    return { status: response.status, ...(await response.json()) };
  }

  async succeed(...request: Parameters<Client["fetch"]>): Promise<any> {
    const reply = await this.call(...request);
    if (!reply.success) throw new Error(`${request[0]} ${request[1]}: ${JSON.stringify(reply)}`);
    return reply;
  }

  async data(...request: Parameters<Client["fetch"]>): Promise<any> {
    return (await this.succeed(...request)).data;
  }

  async bytes(path: string) {
    const response = await this.fetch("GET", path);
    if (!response.ok) throw new Error(`GET ${path}: ${await response.text()}`);
    return Buffer.from(await response.arrayBuffer());
  }

  async tryUpload({
    bytes,
    name = "photo.jpg",
    headers,
    ...fields
  }: { bytes?: Uint8Array; name?: string; [field: string]: any } = {}) {
    const form = new FormData();
    form.set("file", new File([(bytes ?? (await smallPhoto())) as BlobPart], name));
    for (const [field, value] of Object.entries({ mode: "ai", ...fields })) form.set(field, value);
    return this.call("POST", "/photos", form, headers);
  }

  async upload(photo?: Parameters<Client["tryUpload"]>[0]): Promise<string> {
    const reply = await this.tryUpload(photo);
    if (!reply.success) throw new Error(`Upload failed: ${JSON.stringify(reply)}`);
    return reply.data.id;
  }

  /** Sends a file straight to storage, as the pages do, and returns its upload id. */
  async sendToStorage(bytes: Uint8Array, fileName = "photo.jpg"): Promise<string> {
    const { uploadId, url } = await this.data("POST", "/uploads", { fileName, size: bytes.length });
    const response = await fetch(new URL(url, this.shopUrl), {
      method: "PUT",
      body: bytes as BodyInit,
    });
    if (!response.ok) throw new Error(`Storage refused the file: ${await response.text()}`);
    return uploadId;
  }

  jobEnd(id: string) {
    return waitFor(`job ${id} to end`, async () => {
      const job = await this.data("GET", `/photos/status/${id}`);
      return ["completed", "error"].includes(job.status) && job;
    });
  }

  /** Uploads a photo and waits until it is restored. */
  async restore(photo?: Parameters<Client["tryUpload"]>[0]) {
    const id = await this.upload(photo);
    const job = await this.jobEnd(id);
    if (job.status !== "completed") throw new Error(`Restoration failed: ${job.error}`);
    return id;
  }

  async checkOut(...restorationIds: string[]): Promise<{ sessionId: string; order: any }> {
    for (const restorationId of restorationIds)
      await this.data("POST", "/cart/add", { restorationId });
    return this.data("POST", "/payments/create-checkout-session");
  }

  /** The first answer that is not that new previews are being made. */
  checkOutAfterRenewal() {
    return waitFor("the renewal", async () => {
      const answer = await this.call("POST", "/payments/create-checkout-session");
      return answer.code !== "preview_renewing" && answer;
    });
  }

  /** Pays for these photos and the rest of the cart at the test checkout, and returns the order. */
  async buy(...restorationIds: string[]) {
    const { sessionId } = await this.checkOut(...restorationIds);
    return this.data("POST", "/payments/test-pay", { sessionId });
  }

  async isPaid(id: string): Promise<boolean> {
    return (await this.data("GET", `/photos/restoration/${id}`)).isPaid;
  }

  orderWhen(orderId: string, isThere: (order: any) => unknown) {
    return waitFor(`order ${orderId}: ${isThere}`, async () => {
      const order = await this.data("GET", `/orders/${orderId}`);
      return isThere(order) && order;
    });
  }
}
