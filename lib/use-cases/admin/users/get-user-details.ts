import { and, eq } from "drizzle-orm";
import { getDb } from "@/db/client";
import { orders, photos } from "@/db/schema";
import type { UserDetails } from "@/lib/domain/replies/admin-records";
import { findAccount } from "@/lib/use-cases/users/find-user";
import { loadOrderSummaries, wasPlaced } from "../orders/list-orders";
import { loadPhotos } from "../restorations/list-restorations";
import { presentAdminUsers } from "./list-users";

const RECENT = 10;

export async function loadRecentOf(
  userId: string,
): Promise<Pick<UserDetails, "restorations" | "orders">> {
  return {
    restorations: await loadPhotos(eq(photos.userId, userId), RECENT),
    orders: await loadOrderSummaries(and(eq(orders.userId, userId), wasPlaced()), RECENT),
  };
}

export async function getUserDetails(id: string): Promise<UserDetails> {
  const [user] = await presentAdminUsers([await findAccount(await getDb(), id)]);
  return { ...user, ...(await loadRecentOf(id)) };
}
