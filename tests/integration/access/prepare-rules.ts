import { smallPhoto } from "../../harness/photos";
import { type AccessRules, ownerOnly } from "./rule";

export const PREPARE_RULES: AccessRules = {
  "POST /uploads/inspect": {
    expects: ownerOnly(),
    request: async ({ owner }) => ({
      body: { uploadId: await owner.sendToStorage(await smallPhoto()) },
    }),
  },
};
