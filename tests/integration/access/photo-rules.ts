import { smallPhoto } from "../../harness/photos";
import { type AccessRules, anyone, ownerOnly, ownerOrAdmin, signedIn } from "./rule";

export const PHOTO_RULES: AccessRules = {
  "POST /uploads": { expects: signedIn(201) },
  "PUT /uploads/{token}": {
    expects: anyone(403),
    request: () => ({ params: { token: "made.up" } }),
  },
  "POST /uploads/withdraw": {
    expects: signedIn(),
    request: () => ({ body: { uploadId: crypto.randomUUID() } }),
  },
  "GET /photos/allowance": { expects: signedIn() },
  "POST /photos": {
    expects: ownerOnly(201),
    request: async ({ owner }) => ({
      body: { uploadId: await owner.sendToStorage(await smallPhoto()) },
    }),
  },
  "GET /photos/history": { expects: signedIn() },
  "GET /photos/restoration/{id}": { expects: ownerOrAdmin() },
  "GET /photos/batch/{id}": { expects: ownerOrAdmin() },
  "GET /photos/batch/{id}/zip": { expects: ownerOrAdmin(200, { unpaidOwner: 402 }) },
  "GET /photos/status/{id}": { expects: ownerOrAdmin() },
  "GET /photos/events": {
    expects: ownerOrAdmin(),
    request: ({ photoId }) => ({ query: { ids: photoId } }),
  },
  "POST /photos/retry/{id}": { expects: ownerOrAdmin() },
  "DELETE /photos/restore/{id}": {
    expects: ownerOnly(),
    request: async ({ owner }) => ({ params: { id: await owner.upload({ mode: "human" }) } }),
  },
  "GET /photos/original/{id}": {
    expects: ownerOrAdmin(),
    request: () => ({ query: { download: "true" } }),
  },
  "GET /photos/preview/{id}": { expects: ownerOrAdmin() },
};
