import { ADDRESS, smallPhoto } from "../../harness/photos";
import { type AccessRules, adminOnly, anyone, type Subject } from "./rule";

/** Orders a print for the paid owner, and waits until the test lab has it. */
export async function newPrintOrder({ owner, photoId, isPaid }: Subject) {
  if (!isPaid) return photoId;
  await owner.data("POST", "/cart/print", {
    restorationId: photoId,
    productSku: "GLOBAL-PHO-4X6",
    copies: 1,
    ...ADDRESS,
  });
  const order = await owner.orderWhen(
    (await owner.buy()).id,
    ({ prints }) => prints[0].status === "submitted",
  );
  return order.prints[0].id as string;
}

const withGuessedSecret = async (subject: Subject) => ({
  params: { id: await newPrintOrder(subject), secret: "guessed", file: "a.jpg" },
});

export const SERVICE_RULES: AccessRules = {
  "GET /health": { expects: anyone() },
  "GET /openapi.json": { expects: anyone() },
  "POST /support": {
    expects: anyone(),
    request: () => ({ body: { name: "Test", email: "test@example.com", message: "Hello" } }),
  },
  // This shop uses neither Stripe nor Inngest. Their own tests check the signatures.
  "POST /payments/webhook": { expects: anyone(404) },
  "GET /inngest": { expects: anyone(404) },
  "PUT /inngest": { expects: anyone(404) },
  "POST /inngest": { expects: anyone(404) },
  "POST /prints/{id}/{secret}": { expects: anyone(404), request: withGuessedSecret },
  "GET /prints/{id}/{secret}/{file}": { expects: anyone(404), request: withGuessedSecret },
  "GET /admin/test-lab": { expects: adminOnly() },
  "POST /admin/test-lab/{id}/advance": {
    expects: adminOnly(),
    request: async (subject) => ({ params: { id: await newPrintOrder(subject) } }),
  },
  "POST /admin/restorations/{id}/upload-human-result": {
    expects: adminOnly(),
    request: async ({ owner, admin }) => ({
      params: { id: await owner.upload({ mode: "human" }) },
      body: { uploadId: await admin.sendToStorage(await smallPhoto()) },
    }),
  },
};
