import { and, eq } from "drizzle-orm";
import { getDb } from "@/db/client";
import { orders, photos } from "@/db/schema";
import type { UserDetails } from "@/lib/domain/replies/admin-records";
import { findAccount } from "@/lib/use-cases/users/find-user";
import { loadOrderSummaries, wasPlaced } from "../orders/list-orders";
import { loadPhotos } from "../restorations/list-restorations";
import { presentAdminUsers } from "./list-users";

const RECENT = 10;

export async function getUserDetails(id: string): Promise<UserDetails> {
  const [user] = await presentAdminUsers([await findAccount(await getDb(), id)]);
  return {
    ...user,
    restorations: await loadPhotos(eq(photos.userId, id), RECENT),
    orders: await loadOrderSummaries(and(eq(orders.userId, id), wasPlaced()), RECENT),
  };
}
