import { makeAlbum, makeSharedAlbum } from "../../harness/albums";
import { smallPhoto } from "../../harness/photos";
import {
  type AccessRule,
  type AccessRules,
  anyone,
  ownerOnly,
  signedIn,
  type Subject,
} from "./rule";

function onOwnAlbum(body?: (subject: Subject) => object): AccessRule {
  return {
    expects: ownerOnly(),
    async request(subject) {
      const { owner, photoId } = subject;
      return { params: { id: await makeAlbum(owner, [photoId]), photoId }, body: body?.(subject) };
    },
  };
}

/** The link is the permission, and shows no unpaid photo even to its owner. */
function byLink(expects = anyone(200, { unpaidOwner: 404 }), body?: object): AccessRule {
  return {
    expects,
    async request({ owner, photoId }) {
      const { token } = await makeSharedAlbum(owner, [photoId]);
      return { params: { token, picture: "after" }, body };
    },
  };
}

const SUGGESTION = { kind: "name", text: "Rosa" };

const ON_SUGGESTION: AccessRule = {
  // An unpaid photo can have none.
  expects: ownerOnly(200, { unpaidOwner: 404 }),
  async request({ owner, photoId }) {
    const { id, shared } = await makeSharedAlbum(owner, [photoId]);
    await owner.call("POST", `${shared}/photos/${photoId}/suggestions`, SUGGESTION);
    const { suggestions } = await owner.data("GET", `/albums/${id}`);
    return { params: { id: suggestions[0]?.id ?? photoId } };
  },
};

export const ALBUM_RULES: AccessRules = {
  "GET /photos/history/filters": { expects: signedIn() },
  "PATCH /captions/{id}": { expects: ownerOnly(), request: () => ({ body: { story: "Words" } }) },
  "PUT /captions/{id}/back": {
    expects: ownerOnly(),
    request: async ({ owner }) => ({
      body: { uploadId: await owner.sendToStorage(await smallPhoto()) },
    }),
  },
  "GET /captions/{id}/back": { expects: ownerOnly() },
  "DELETE /captions/{id}/back": { expects: ownerOnly() },

  "GET /albums": { expects: signedIn() },
  "POST /albums": { expects: signedIn(201), request: () => ({ body: { title: "Family" } }) },
  "GET /albums/{id}": onOwnAlbum(),
  "PATCH /albums/{id}": onOwnAlbum(() => ({ allowsDownloads: true })),
  "DELETE /albums/{id}": onOwnAlbum(),
  "POST /albums/{id}/photos": onOwnAlbum(({ photoId }) => ({ photoIds: [photoId] })),
  "PATCH /albums/{id}/photos/{photoId}": onOwnAlbum(() => ({ place: 1 })),
  "DELETE /albums/{id}/photos/{photoId}": onOwnAlbum(),
  "PUT /albums/{id}/link": onOwnAlbum(),
  "DELETE /albums/{id}/link": onOwnAlbum(),
  "POST /suggestions/{id}": ON_SUGGESTION,
  "DELETE /suggestions/{id}": ON_SUGGESTION,

  "GET /shared-albums/{token}": byLink(anyone()),
  "GET /shared-albums/{token}/cover": byLink(),
  "GET /shared-albums/{token}/photos/{id}/{picture}": byLink(),
  "GET /shared-albums/{token}/photos/{id}/download": byLink(),
  "POST /shared-albums/{token}/photos/{id}/suggestions": byLink(undefined, SUGGESTION),
  "POST /shared-albums/{token}/join": {
    expects: signedIn(),
    // An album of its own, since joining one with the subject's photo would make every caller a relative.
    async request({ owner }) {
      const { id } = await owner.data("POST", "/albums", { title: "Empty" });
      const { url } = await owner.data("PUT", `/albums/${id}/link`);
      return { params: { token: url.split("/").at(-1) } };
    },
  },
};
