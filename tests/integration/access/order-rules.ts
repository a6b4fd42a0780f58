import { ADDRESS } from "../../harness/photos";
import { type AccessRules, anyone, ownerOnly, ownerOrAdmin, signedIn, type Subject } from "./rule";

const printOf = (restorationId: string) => ({
  restorationId,
  productSku: "GLOBAL-PHO-4X6",
  copies: 1,
  ...ADDRESS,
});

async function newCartItem({ owner }: Subject) {
  const { id } = await owner.data("POST", "/cart/add", { restorationId: await owner.restore() });
  return { params: { id }, body: { quantity: 1 } };
}

async function newPrintItem({ owner, photoId }: Subject) {
  await owner.call("POST", "/cart/add", { restorationId: photoId });
  const { id } = await owner.data("POST", "/cart/print", printOf(photoId));
  return { params: { id }, body: { copies: 2 } };
}

/** Only the paid owner pays for it. */
async function newOrderedPrint(subject: Subject) {
  await subject.owner.data("DELETE", "/cart");
  await newPrintItem(subject);
  const order = subject.isPaid ? await subject.owner.buy() : (await subject.owner.checkOut()).order;
  return {
    params: { id: order.lines.at(-1).id },
    body: { fit: "border", cropPosition: 0.5, recipient: ADDRESS },
  };
}

async function newCheckout({ owner }: Subject) {
  await owner.data("DELETE", "/cart");
  const { sessionId } = await owner.checkOut(await owner.restore());
  return { body: { sessionId } };
}

const ofOrder = ({ orderId }: Subject) => ({ params: { id: orderId } });

export const ORDER_RULES: AccessRules = {
  "GET /pricing": { expects: anyone() },
  "DELETE /cart": { expects: signedIn() },
  "POST /cart/add": {
    expects: ownerOnly(201, { paidOwner: 409 }),
    request: ({ photoId }) => ({ body: { restorationId: photoId } }),
  },
  "POST /cart/remove-many": {
    expects: signedIn(),
    request: () => ({ body: { restorationIds: [crypto.randomUUID()] } }),
  },
  "POST /cart/add-many": {
    expects: ownerOnly(),
    request: ({ photoId }) => ({ body: { restorationIds: [photoId] } }),
  },
  "PUT /cart/item/{id}": { expects: ownerOnly(), request: newCartItem },
  "DELETE /cart/item/{id}": { expects: ownerOnly(), request: newCartItem },
  "POST /cart/put-back": {
    expects: ownerOnly(),
    request: async (subject) => {
      const { params } = await newCartItem(subject);
      await subject.owner.data("DELETE", `/cart/item/${params.id}`);
      return { body: { ids: [params.id] } };
    },
  },
  // The unpaid photo is in its cart by now.
  "POST /cart/print": {
    expects: ownerOnly(201, { relative: 201 }),
    request: ({ photoId }) => ({ body: printOf(photoId) }),
  },
  "DELETE /cart/notices/{id}": {
    expects: ownerOnly(),
    request: async ({ owner }) => {
      const restorationId = await owner.restore();
      await owner.data("POST", "/cart/add", { restorationId });
      await owner.data("DELETE", `/photos/restore/${restorationId}`);
      return { params: { id: (await owner.data("GET", "/cart")).notices.at(-1).id } };
    },
  },
  "GET /cart": { expects: signedIn() },
  "PUT /cart/print/{id}": { expects: ownerOnly(), request: newPrintItem },
  "GET /cart/print/{id}/picture": { expects: ownerOnly(), request: newPrintItem },
  "DELETE /cart/print/{id}": {
    expects: ownerOnly(),
    request: newPrintItem,
  },
  "GET /orders/prints/{id}/picture": { expects: ownerOrAdmin(), request: newOrderedPrint },
  "PUT /orders/prints/{id}": {
    expects: ownerOnly(200, { unpaidOwner: 404 }),
    request: newOrderedPrint,
  },
  "DELETE /cart/print": { expects: signedIn() },
  // The others' carts are empty.
  "POST /payments/create-checkout-session": {
    expects: signedIn(400, { unpaidOwner: 200, paidOwner: 200 }),
    request: newCheckout,
  },
  "POST /payments/confirm": { expects: ownerOnly(), request: newCheckout },
  "POST /payments/place-free-order": { expects: ownerOnly(402), request: newCheckout },
  "POST /payments/test-pay": { expects: ownerOnly(), request: newCheckout },
  "GET /user-profile/addresses": { expects: signedIn() },
  "POST /user-profile/addresses": { expects: signedIn(201), request: () => ({ body: ADDRESS }) },
  "DELETE /user-profile/addresses/{id}": {
    expects: ownerOnly(),
    request: async ({ owner }) => ({
      params: { id: (await owner.data("POST", "/user-profile/addresses", ADDRESS)).id },
    }),
  },
  "GET /orders": { expects: signedIn() },
  "GET /orders/{id}": { expects: ownerOnly(), request: ofOrder },
  "GET /orders/{id}/zip": { expects: ownerOnly(200, { unpaidOwner: 402 }), request: ofOrder },
};
