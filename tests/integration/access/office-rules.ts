import { supportRequests } from "@/db/schema";
import { Client } from "@/tests/harness/client";
import { smallPhoto } from "@/tests/harness/photos";
import { type AccessRules, adminOnly, anyone, ownerOnly, type Subject } from "./rule";

async function newSupportRequest({ shop }: Subject) {
  const question = { name: "Test", email: "test@example.com", message: "Hello" };
  const [{ id }] = await shop.withDb((db) =>
    db.insert(supportRequests).values(question).returning(),
  );
  return { id };
}

async function exampleFrom(admin: Client) {
  const upload = async () => admin.sendToStorage(await smallPhoto());
  return { beforeUploadId: await upload(), afterUploadId: await upload(), caption: "An example" };
}

async function anExample(admin: Client): Promise<string> {
  const [example] = (await admin.succeed("GET", "/admin/shop")).examples;
  return (example ?? (await admin.data("POST", "/admin/shop/examples", await exampleFrom(admin))))
    .id;
}

export const OFFICE_RULES: AccessRules = {
  "POST /visits": { expects: anyone() },
  "POST /previews/{id}/seen": { expects: ownerOnly() },
  "PUT /previews/{id}/answer": {
    expects: ownerOnly(),
    request: () => ({ body: { answer: "face" } }),
  },
  "GET /admin/funnel": { expects: adminOnly() },

  "GET /admin/support": { expects: adminOnly() },
  "GET /admin/support/{id}": {
    expects: adminOnly(),
    request: async (subject) => ({ params: await newSupportRequest(subject) }),
  },
  "PATCH /admin/support/{id}": {
    expects: adminOnly(),
    request: async (subject) => ({
      params: await newSupportRequest(subject),
      body: { status: "closed" },
    }),
  },
  "POST /admin/support/{id}/answers": {
    expects: adminOnly(),
    request: async (subject) => ({
      params: await newSupportRequest(subject),
      body: { message: "Hello" },
    }),
  },

  "GET /admin/shop": { expects: adminOnly() },
  "PUT /admin/shop": { expects: adminOnly() },
  "GET /admin/shop/checklist": { expects: adminOnly() },
  "POST /admin/shop/checklist": {
    expects: adminOnly(),
    request: () => ({ body: { name: "Files" } }),
  },
  "PUT /admin/shop/logo": {
    expects: adminOnly(),
    request: async ({ admin }) => ({
      body: { uploadId: await admin.sendToStorage(await smallPhoto()) },
    }),
  },
  "GET /shop/logo": { expects: anyone() },
  "DELETE /admin/shop/logo": { expects: adminOnly() },
  "POST /admin/shop/examples": {
    expects: adminOnly(201),
    request: async ({ admin }) => ({ body: await exampleFrom(admin) }),
  },
  "GET /shop/pictures/{id}/{file}": {
    expects: anyone(),
    request: async ({ admin }) => ({ params: { id: await anExample(admin), file: "after.webp" } }),
  },
  "DELETE /admin/shop/examples/{id}": {
    expects: adminOnly(),
    request: async ({ admin }) => ({ params: { id: await anExample(admin) } }),
  },
};
