import { makeAlbum } from "../../harness/albums";
import {
  type AccessRules,
  adminOnly,
  ownerOnly,
  ownerOrAdmin,
  signedIn,
  type Subject,
} from "./rule";

const itsPhoto =
  (fields: object = {}) =>
  ({ photoId }: Subject) => ({ body: { ids: [photoId], ...fields } });

/** Spares the subject's photo, which later rules need. */
const noPhoto = () => ({ body: { ids: [crypto.randomUUID()] } });

/** These answer 200 and refuse photo by photo. many-photos.test.ts checks whose photos they touch. */
export const MANY_RULES: AccessRules = {
  "GET /photos/batch/{id}/work": { expects: ownerOrAdmin() },
  "POST /photos/many/read": { expects: signedIn(), request: itsPhoto() },
  "GET /photos/many/rebuild": { expects: signedIn() },
  "POST /photos/many/rebuild": { expects: signedIn(), request: itsPhoto() },
  "POST /photos/many/retry": { expects: signedIn(), request: itsPhoto() },
  "POST /photos/many/artist": { expects: signedIn(), request: noPhoto },
  "POST /photos/many/delete": { expects: signedIn(), request: noPhoto },
  "POST /photos/many/caption": {
    expects: signedIn(),
    request: itsPhoto({ caption: { story: "Words" } }),
  },
  "POST /photos/many/album": {
    expects: ownerOnly(),
    request: async ({ owner, photoId }) => ({
      body: { ids: [photoId], albumId: await makeAlbum(owner, [photoId]) },
    }),
  },
  "POST /admin/restorations/many/retry": { expects: adminOnly(), request: noPhoto },
  "POST /admin/restorations/many/delete": { expects: adminOnly(), request: noPhoto },
  "POST /admin/restorations/many/status": {
    expects: adminOnly(),
    request: itsPhoto({ status: "completed" }),
  },
};
