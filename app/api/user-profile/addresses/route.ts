import { z } from "zod";
import { addressEntryReply } from "@/lib/domain/replies/cart";
import { recipientSchema } from "@/lib/domain/schemas/cart";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { keepAddress, listAddresses } from "@/lib/use-cases/orders/address-book";

export const GET = route({
  summary: "The address book",
  access: "user",
  reply: data(z.array(addressEntryReply)),
  handle: ({ caller }) => listAddresses(caller.id),
});

export const POST = route({
  summary: "Add an address to the book, unless it is there",
  access: "user",
  body: recipientSchema,
  reply: data(addressEntryReply, 201),
  handle: ({ caller, body }) => keepAddress(caller.id, body),
});
