import type { ArtistJob } from "@/lib/domain/replies/artist";
import { waitFor } from "@/tests/harness/wait";
import { smallPhoto } from "../../harness/photos";
import { type AccessRules, adminOnly, ownerOnly, ownerOrAdmin, type Subject } from "./rule";

async function newJob({ owner }: Subject) {
  return { id: await owner.upload({ mode: "human" }) };
}

/** Claimed by the admin, which makes it someone else's job for the artist. */
async function claimedJob(subject: Subject) {
  const job = await newJob(subject);
  if (subject.isPaid) await subject.admin.data("POST", `/artist/jobs/${job.id}/claim`);
  return job;
}

async function resultFile({ admin }: Subject) {
  return { uploadId: await admin.sendToStorage(await smallPhoto()) };
}

async function withProof(subject: Subject) {
  const { id } = await newJob(subject);
  await subject.admin.data(
    "POST",
    `/admin/restorations/${id}/upload-human-result`,
    await resultFile(subject),
  );
  return { params: { id, version: "1" }, body: { message: "Lighter, please" } };
}

const QUESTION = { question: "What colour was the dress?" };

const claimantOnly = adminOnly(200, { artist: 409 });

export const ARTIST_RULES: AccessRules = {
  "GET /artist/jobs": { expects: adminOnly(200, { artist: 200 }) },
  "POST /artist/jobs/{id}/claim": {
    // The artist calls first.
    expects: adminOnly(409, { artist: 200 }),
    request: async (subject) => ({ params: await newJob(subject) }),
  },
  "POST /artist/jobs/{id}/release": {
    expects: claimantOnly,
    request: async (subject) => ({ params: await claimedJob(subject) }),
  },
  "POST /artist/jobs/{id}/decline": {
    expects: claimantOnly,
    request: async (subject) => ({
      params: await claimedJob(subject),
      body: { reason: "Too little is left" },
    }),
  },
  "POST /artist/jobs/{id}/question": {
    expects: claimantOnly,
    request: async (subject) => ({ params: await claimedJob(subject), body: QUESTION }),
  },
  "DELETE /artist/jobs/{id}/question": {
    expects: claimantOnly,
    request: async (subject) => ({ params: await claimedJob(subject) }),
  },
  "POST /photos/answer/{id}": {
    expects: ownerOnly(),
    async request(subject) {
      const { id } = await newJob(subject);
      await subject.admin.data("POST", `/artist/jobs/${id}/claim`);
      await subject.admin.data("POST", `/artist/jobs/${id}/question`, QUESTION);
      return { params: { id }, body: { questionNumber: 1, answer: "Blue" } };
    },
  },
  "POST /artist/jobs/{id}/result": {
    expects: claimantOnly,
    request: async (subject) => ({
      params: await claimedJob(subject),
      body: await resultFile(subject),
    }),
  },
  "POST /artist/jobs/{id}/guide": {
    expects: claimantOnly,
    async request(subject) {
      const job = await claimedJob(subject);
      await waitFor("the engine's repair", async () => {
        const { mine } = await subject.admin.data("GET", "/artist/jobs");
        return !mine.some(
          ({ id, draftStatus }: ArtistJob) => id === job.id && draftStatus === "pending",
        );
      });
      return { params: job, body: await resultFile(subject) };
    },
  },
  "GET /artist/jobs/{id}/files/{name}": {
    expects: claimantOnly,
    request: async (subject) => ({ params: { ...(await claimedJob(subject)), name: "original" } }),
  },
  "DELETE /artist/jobs/{id}/proofs/{version}": {
    // The admin delivered it.
    expects: adminOnly(200, { artist: 404 }),
    request: async (subject) => ({ params: (await withProof(subject)).params }),
  },
  "GET /photos/proofs/{id}": { expects: ownerOrAdmin(), request: withProof },
  "GET /photos/proofs/{id}/{version}": { expects: ownerOrAdmin(), request: withProof },
  "POST /photos/proofs/{id}/changes": { expects: ownerOnly(), request: withProof },
};
