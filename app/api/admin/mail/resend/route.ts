import { adminRoute, ok } from "@/lib/http/route";
import { resendUnsentMail } from "@/lib/use-cases/admin/resend-mail";

export const POST = adminRoute(async ({ caller }) => ok(await resendUnsentMail(caller)));
