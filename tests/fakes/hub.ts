import { type FakeRequest, HttpFake } from "./http-fake";

/** Hugging Face's file downloads, which redirect to a store. */
export class FakeHub extends HttpFake {
  /** By `repository/resolve/revision/name`. */
  readonly files = new Map<string, Uint8Array<ArrayBuffer>>();
  downloads = 0;
  /** No file is sent before this settles. */
  gate: Promise<unknown> = Promise.resolve();

  protected async answer({ url }: FakeRequest) {
    const file = this.files.get(url.pathname.slice(1));
    if (!file) return new Response("Entry not found", { status: 404 });
    if (!url.searchParams.has("signed")) return Response.redirect(`${url}?signed`);
    await this.gate;
    this.downloads++;
    return new Response(file);
  }
}
