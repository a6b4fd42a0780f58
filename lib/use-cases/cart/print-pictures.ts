import { and, eq, notInArray } from "drizzle-orm";
import { getDb } from "@/db/client";
import { orderLines, orders, type PhotoRow, photos } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import type { PrintChoice } from "@/lib/domain/orders/orders";
import type { ServedFile } from "@/lib/use-cases/files/served-file";
import { asSeenBy } from "@/lib/use-cases/photos/relatives-prints";
import { resultFileOf } from "@/lib/use-cases/results/serve/result-files";
import type { Caller } from "@/lib/use-cases/users/logins";
import { findPrint } from "./cart-prints";
import { loadCart } from "./load-cart";

/** The very version that will be printed, with the watermark for as long as the photo is unpaid. */
function servePicture(
  photo: PhotoRow,
  { option, version }: Pick<PrintChoice, "option" | "version">,
): ServedFile {
  return resultFileOf({ ...photo, version }, option, {
    size: "thumb",
    format: "jpg",
    watermark: false,
  });
}

export async function getCartPrintPicture(userId: string, itemId: string): Promise<ServedFile> {
  const { photo, item } = findPrint(await loadCart(await getDb(), userId), itemId);
  return servePicture(photo, item);
}

/** For its buyer and for admins. A checkout that was left shows nothing any more. */
export async function getOrderedPrintPicture(caller: Caller, lineId: string): Promise<ServedFile> {
  const db = await getDb();
  const [found] = await db
    .select({ print: orderLines.print, photo: photos })
    .from(orderLines)
    .innerJoin(orders, eq(orders.id, orderLines.orderId))
    .innerJoin(photos, eq(photos.id, orderLines.restorationId))
    .where(
      and(
        eq(orderLines.id, lineId),
        notInArray(orders.status, ["expired", "failed"]),
        caller.role === "admin" ? undefined : eq(orders.userId, caller.id),
      ),
    );
  if (!found?.print) throw new ShopError("not_found", "Print not found");
  return servePicture(asSeenBy(caller.id, found.photo), found.print);
}
