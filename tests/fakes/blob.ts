import { createHmac } from "node:crypto";
import { type FakeRequest, HttpFake, json } from "./http-fake";

const TOKEN = "vercel_blob_rw_fakestore_secret";
const OIDC_CLAIMS = Buffer.from(JSON.stringify({ exp: 2 ** 32 })).toString("base64url");
const OIDC_TOKEN = `header.${OIDC_CLAIMS}.signature`;
const SIGNING_KEY = "fake-client-signing-key";
const CORS = {
  "Access-Control-Allow-Origin": "*",
  "Access-Control-Allow-Methods": "PUT",
  "Access-Control-Allow-Headers": "*",
};

function refuse(code: string, status: number) {
  return Response.json({ error: { code, message: code } }, { status, headers: CORS });
}

/** A private Vercel Blob store: nothing is read or written without the token or a presigned address. */
export class FakeBlob extends HttpFake {
  readonly files = new Map<string, Buffer>();
  /** Each key that was read or written, in order. */
  readonly touched: string[] = [];

  get variables() {
    return {
      BLOB_READ_WRITE_TOKEN: TOKEN,
      VERCEL_BLOB_API_URL: this.url,
      VERCEL_BLOB_RETRIES: "0",
    };
  }

  /** As Vercel's dashboard connects a store. */
  get oidcVariables() {
    const oidc = { BLOB_STORE_ID: "store_fakestore", VERCEL_OIDC_TOKEN: OIDC_TOKEN };
    return { ...this.variables, BLOB_READ_WRITE_TOKEN: "", ...oidc };
  }

  /** An OIDC token names no store, so a call to the API has to. A file's address does by itself. */
  private isAuthorised({ method, url, headers }: FakeRequest) {
    if (headers.authorization === `Bearer ${TOKEN}`) return true;
    const namesStore =
      (method === "GET" && url.pathname !== "/") ||
      headers["x-vercel-blob-store-id"] === "fakestore";
    return headers.authorization === `Bearer ${OIDC_TOKEN}` && namesStore;
  }

  keys(part = "") {
    return [...this.files.keys()].filter((key) => key.includes(part));
  }

  protected answer(request: FakeRequest) {
    const { method, url, headers, body } = request;
    if (method === "OPTIONS") return new Response(null, { status: 204, headers: CORS });
    if (method === "PUT" && url.searchParams.has("vercel-blob-signature"))
      return this.presignedPut(request);
    if (!this.isAuthorised(request)) return refuse("forbidden", 403);

    if (method === "PUT") {
      if (headers["x-vercel-blob-access"] !== "private") return refuse("bad_request", 400);
      return this.store(url.searchParams.get("pathname")!, body);
    }
    if (url.pathname === "/signed-token") return this.issueToken(JSON.parse(body.toString()));
    if (url.pathname === "/delete") {
      for (const address of JSON.parse(body.toString()).urls)
        this.files.delete(new URL(address).pathname.slice(1));
      return json({});
    }
    if (url.pathname === "/") {
      const keys = this.keys().filter((key) =>
        key.startsWith(url.searchParams.get("prefix") ?? ""),
      );
      return json({ blobs: keys.map((key) => this.describe(key)), hasMore: false });
    }
    this.touched.push(url.pathname.slice(1));
    const file = this.files.get(url.pathname.slice(1));
    return file
      ? new Response(file as BodyInit, { headers: { "Content-Length": String(file.length) } })
      : refuse("not_found", 404);
  }

  private describe(pathname: string) {
    const url = `${this.url}/${pathname}`;
    return {
      pathname,
      url,
      downloadUrl: url,
      size: this.files.get(pathname)!.length,
      uploadedAt: new Date(),
    };
  }

  private store(pathname: string, body: Buffer) {
    this.touched.push(pathname);
    this.files.set(pathname, body);
    return Response.json(this.describe(pathname), { headers: CORS });
  }

  private issueToken(scope: { validUntil: number }) {
    const payload = Buffer.from(JSON.stringify({ storeId: "fakestore", ...scope })).toString(
      "base64url",
    );
    return json({
      delegationToken: `${payload}.signed`,
      clientSigningToken: SIGNING_KEY,
      validUntil: scope.validUntil,
    });
  }

  private presignedPut({ url: { searchParams }, body }: FakeRequest) {
    const pathname = searchParams.get("pathname")!;
    const constraints = [...searchParams].filter(
      ([name]) => name.startsWith("vercel-blob-") && !/(signature|delegation)$/.test(name),
    );
    const signedText = [["operation", "put"], ["pathname", pathname], ...constraints]
      .map((pair) => pair.join("="))
      .sort()
      .join("\n");
    const signature = createHmac("sha256", SIGNING_KEY).update(signedText).digest("base64url");
    const scope = JSON.parse(
      Buffer.from(
        searchParams.get("vercel-blob-delegation")!.split(".")[0],
        "base64url",
      ).toString(),
    );

    const isAllowed =
      signature === searchParams.get("vercel-blob-signature") &&
      scope.pathname === pathname &&
      scope.validUntil > Date.now();
    if (!isAllowed) return refuse("forbidden", 403);
    return body.length > scope.maximumSizeInBytes
      ? refuse("file_too_large", 413)
      : this.store(pathname, body);
  }
}
