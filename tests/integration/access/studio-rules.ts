import { smallPhoto } from "@/tests/harness/photos";
import { damagedPhoto } from "../../harness/photos";
import { studioAtRest } from "../../harness/studio";
import { type AccessRules, anyone, ownerOnly, ownerOrAdmin, type Subject } from "./rule";

async function largeScanOf({ owner }: Subject) {
  return owner.restore({ bytes: await damagedPhoto(1500, 40) });
}

export const STUDIO_RULES: AccessRules = {
  "GET /studio/{id}": { expects: ownerOnly() },
  "GET /studio/{id}/repairs": { expects: ownerOrAdmin() },
  "POST /studio/{id}/close-ups": {
    expects: ownerOnly(201),
    request: async (subject) => ({
      params: { id: await largeScanOf(subject) },
      body: { x: 9, y: 9 },
    }),
  },
  "GET /studio/{id}/close-ups/{closeUp}": {
    expects: ownerOrAdmin(),
    async request(subject) {
      const id = await largeScanOf(subject);
      const { closeUps } = await subject.owner.data("POST", `/studio/${id}/close-ups`, {
        x: 9,
        y: 9,
      });
      return { params: { id, closeUp: closeUps[0].id } };
    },
  },
  // This shop has no hosted model.
  "POST /studio/{id}/hosted": {
    expects: ownerOnly(409),
    request: () => ({ body: { tool: "colourise" } }),
  },
  "GET /studio/{id}/faces/{number}": {
    expects: ownerOrAdmin(),
    request: async ({ owner }) => ({
      params: { id: await owner.restore({ bytes: await damagedPhoto(320, 320) }), number: "1" },
    }),
  },
  "GET /studio/{id}/prepared": { expects: ownerOnly() },
  "GET /studio/{id}/invented": {
    expects: ownerOrAdmin(),
    async request({ owner }) {
      const id = await owner.restore();
      await owner.data("POST", `/studio/${id}/guide`, {
        uploadId: await owner.sendToStorage(await smallPhoto()),
      });
      await studioAtRest(owner, id);
      return { params: { id } };
    },
  },
  "PUT /studio/{id}/choice": {
    expects: ownerOnly(),
    request: () => ({ body: { option: "option1" } }),
  },
  "POST /studio/{id}/guide": {
    expects: ownerOnly(202),
    request: async ({ owner }) => ({
      params: { id: await owner.restore() },
      body: { uploadId: await owner.sendToStorage(await smallPhoto()) },
    }),
  },
  "POST /studio/{id}/artist": { expects: ownerOnly(201) },
  "PUT /studio/{id}/share": { expects: ownerOnly(200, { unpaidOwner: 402 }) },
  "GET /share/{token}/{side}": {
    expects: anyone(200, { unpaidOwner: 404 }),
    async request({ owner, photoId }) {
      const { data } = await owner.call("PUT", `/studio/${photoId}/share`);
      return {
        params: { token: data?.share.url.split("/").at(-1) ?? "x".repeat(43), side: "after" },
      };
    },
  },
  "DELETE /studio/{id}/share": { expects: ownerOnly() },
  "PATCH /studio/{id}/touch-up": {
    expects: ownerOnly(),
    request: async ({ owner }) => ({
      params: { id: await owner.restore() },
      body: { colourStrength: 50 },
    }),
  },
};
