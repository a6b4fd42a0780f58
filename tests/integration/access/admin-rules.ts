import { type AccessRules, adminOnly, signedIn, type Subject } from "./rule";
import { newPrintOrder } from "./service-rules";

const ofOwner =
  (body?: object) =>
  ({ owner }: Subject) => ({ params: { id: owner.id }, body });
const newJob =
  (body?: object) =>
  async ({ owner }: Subject) => ({ params: { id: await owner.upload({ mode: "human" }) }, body });
const newParcel = async (subject: Subject) => ({ params: { id: await newPrintOrder(subject) } });

export const ADMIN_RULES: AccessRules = {
  "GET /admin/dashboard": { expects: adminOnly() },
  "GET /admin/tracking": { expects: adminOnly() },
  "GET /admin/export/{file}": {
    expects: adminOnly(),
    request: () => ({ params: { file: "users.csv" } }),
  },
  "GET /admin/users": { expects: adminOnly() },
  "GET /admin/users/{id}": { expects: adminOnly(), request: ofOwner() },
  "PATCH /admin/users/{id}/status": { expects: adminOnly(), request: ofOwner({ isActive: true }) },
  "PATCH /admin/users/{id}/role": { expects: adminOnly(), request: ofOwner({ role: "user" }) },
  // The owner has a password.
  "PATCH /admin/users/{id}/email": {
    expects: adminOnly(409),
    request: ofOwner({ email: "other@example.com" }),
  },
  "GET /admin/orders": { expects: adminOnly() },
  "GET /admin/orders/{id}": {
    expects: adminOnly(),
    request: ({ orderId }) => ({ params: { id: orderId } }),
  },
  "GET /admin/orders/{id}/refund": {
    expects: adminOnly(),
    request: ({ orderId }) => ({ params: { id: orderId } }),
  },
  "POST /admin/orders/{id}/refund/quote": {
    expects: adminOnly(),
    request: ({ orderId }) => ({ params: { id: orderId }, body: {} }),
  },
  "POST /admin/orders/{id}/refund": {
    expects: adminOnly(),
    // An order of prints, so that the owner's photo stays paid for.
    request: async (subject) => {
      await newPrintOrder(subject);
      const [newest] = await subject.owner.data("GET", "/orders");
      return { params: { id: newest.id } };
    },
  },
  // The parcel is at the lab, where it can only be cancelled.
  "POST /admin/prints/{id}/retry": { expects: adminOnly(409), request: newParcel },
  "POST /admin/prints/{id}/reprint": { expects: adminOnly(409), request: newParcel },
  "POST /admin/prints/{id}/cancel": { expects: adminOnly(), request: newParcel },
  "POST /admin/mail/resend": { expects: adminOnly() },
  "GET /admin/audit": { expects: adminOnly() },
  "PUT /ads/consent": { expects: signedIn(), request: () => ({ body: { isGranted: false } }) },
  "POST /ads/conversions": { expects: signedIn() },
  "GET /admin/restorations": { expects: adminOnly() },
  "PATCH /admin/restorations/{id}/status": {
    expects: adminOnly(),
    request: newJob({ status: "error" }),
  },
  "POST /admin/restorations/{id}/retry": {
    expects: adminOnly(),
    request: async (subject) => {
      const { params } = await newJob()(subject);
      await subject.admin.data("PATCH", `/admin/restorations/${params.id}/status`, {
        status: "error",
      });
      return { params };
    },
  },
  "DELETE /admin/restorations/{id}": { expects: adminOnly(), request: newJob() },
};
