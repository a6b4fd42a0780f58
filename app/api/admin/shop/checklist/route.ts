import { checklistReply, serviceOutcomeReply } from "@/lib/domain/replies/shop";
import { serviceCheckSchema } from "@/lib/domain/schemas/shop";
import { data, flat } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { checkServiceNamed, getChecklist } from "@/lib/use-cases/shop/launch-checklist";

export const maxDuration = 120;

export const GET = route({
  summary: "What is still missing before launch",
  access: "admin",
  reply: flat(checklistReply),
  handle: () => getChecklist(),
});

export const POST = route({
  summary: "Try one service, as `npm run doctor` does",
  access: "admin",
  body: serviceCheckSchema,
  reply: data(serviceOutcomeReply),
  handle: ({ body }) => checkServiceNamed(body.name),
});
