import { archiveReply } from "@/lib/http/file-replies";
import { userRoute } from "@/lib/http/route";
import { exportAccount } from "@/lib/use-cases/account/export-account";

export const maxDuration = 300;

export const GET = userRoute(async ({ caller }) => archiveReply(await exportAccount(caller)));
