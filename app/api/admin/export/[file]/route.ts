import { ShopError } from "@/lib/domain/errors";
import {
  conversionsQuerySchema,
  ordersQuerySchema,
  trackingQuerySchema,
  usersQuerySchema,
} from "@/lib/domain/schemas/admin";
import { csvReply } from "@/lib/http/file-replies";
import { readQuery } from "@/lib/http/read-request";
import { raw } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { exportConversions, exportOrders } from "@/lib/use-cases/admin/exports/export-orders";
import { exportTracking, exportUsers } from "@/lib/use-cases/admin/exports/export-users";
import { noteExport } from "@/lib/use-cases/admin/exports/note-export";

const EXPORTS = new Map<string, (request: Request) => AsyncGenerator<string>>([
  ["users.csv", (request) => exportUsers(readQuery(request, usersQuerySchema))],
  ["orders.csv", (request) => exportOrders(readQuery(request, ordersQuerySchema))],
  ["tracking.csv", (request) => exportTracking(readQuery(request, trackingQuerySchema))],
  ["conversions.csv", (request) => exportConversions(readQuery(request, conversionsQuerySchema))],
]);

export const GET = route({
  summary: "users.csv, orders.csv, tracking.csv or conversions.csv, with its screen's filters",
  access: "admin",
  reply: raw("text/csv"),
  async handle({ request, caller, params }) {
    const chunks = EXPORTS.get(params.file)?.(request);
    if (!chunks)
      throw new ShopError("not_found", `The exports are: ${[...EXPORTS.keys()].join(", ")}`);
    await noteExport(caller, params.file);
    return csvReply(params.file, chunks);
  },
});
