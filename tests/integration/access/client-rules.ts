import { randomUUID } from "node:crypto";
import { chequeFor, prepareBatch, sendBatch } from "../../harness/clients";
import { type AccessRules, adminOnly, type Subject } from "./rule";

const newAddress = () => `${randomUUID()}@example.com`;

/** Each batch is for the subject, so the table shows that a client cannot run her own batch. */
const ofUnsent =
  (body?: object) =>
  async ({ admin, owner }: Subject) => {
    const { id } = await prepareBatch(admin, { email: owner.email, count: 0 });
    return { params: { id }, body };
  };

async function ofSent({ admin, owner }: Subject) {
  const { id, photoIds } = await sendBatch(admin, { email: owner.email, price: 5 });
  return { params: { id }, body: chequeFor(photoIds, 5) };
}

export const CLIENT_RULES: AccessRules = {
  "GET /admin/clients": { expects: adminOnly() },
  "POST /admin/clients": {
    expects: adminOnly(201),
    request: () => ({ body: { email: newAddress() } }),
  },
  "GET /admin/clients/{id}": { expects: adminOnly(), request: ofSent },
  "DELETE /admin/clients/{id}": { expects: adminOnly(), request: ofUnsent() },
  "PUT /admin/clients/{id}/price": { expects: adminOnly(), request: ofUnsent({ price: 1 }) },
  "PUT /admin/clients/{id}/email": {
    expects: adminOnly(),
    request: ofUnsent({ email: newAddress() }),
  },
  "POST /admin/clients/{id}/send": {
    expects: adminOnly(),
    async request({ admin, owner }) {
      const { id } = await prepareBatch(admin, { email: owner.email });
      return { params: { id }, body: { expectedEmail: owner.email } };
    },
  },
  "POST /admin/clients/{id}/take-back": { expects: adminOnly(), request: ofSent },
  "POST /admin/clients/{id}/quote": { expects: adminOnly(), request: ofSent },
  "POST /admin/clients/{id}/payments": { expects: adminOnly(201), request: ofSent },
};
