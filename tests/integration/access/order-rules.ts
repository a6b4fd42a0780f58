import { ADDRESS } from "../../harness/photos";
import { type AccessRules, anyone, ownerOnly, signedIn, type Subject } from "./rule";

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

async function newPrintItem({ owner, photoId, isPaid }: Subject) {
  const { id } = isPaid
    ? await owner.data("POST", "/cart/print", printOf(photoId))
    : { id: photoId };
  return { params: { id }, body: { copies: 2 } };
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
  "POST /cart/print": {
    expects: ownerOnly(201, { relative: 201, unpaidOwner: 402 }),
    request: ({ photoId }) => ({ body: printOf(photoId) }),
  },
  "GET /cart": { expects: signedIn() },
  "PUT /cart/print/{id}": { expects: ownerOnly(200, { unpaidOwner: 404 }), request: newPrintItem },
  "DELETE /cart/print/{id}": {
    expects: ownerOnly(200, { unpaidOwner: 404 }),
    request: newPrintItem,
  },
  "DELETE /cart/print": { expects: signedIn() },
  // The others' carts are empty.
  "POST /payments/create-checkout-session": {
    expects: signedIn(400, { unpaidOwner: 200, paidOwner: 200 }),
    request: newCheckout,
  },
  "POST /payments/confirm": { expects: ownerOnly(), request: newCheckout },
  "POST /payments/test-pay": { expects: ownerOnly(), request: newCheckout },
  "GET /orders": { expects: signedIn() },
  "GET /orders/{id}": { expects: ownerOnly(), request: ofOrder },
  "GET /orders/{id}/zip": { expects: ownerOnly(200, { unpaidOwner: 402 }), request: ofOrder },
};
