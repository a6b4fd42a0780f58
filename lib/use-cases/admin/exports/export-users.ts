import { and, type SQL } from "drizzle-orm";
import { users } from "@/db/schema";
import type { AdminUser } from "@/lib/domain/replies/admin-records";
import type { TrackingQuery, UsersQuery } from "@/lib/domain/schemas/admin";
import { TRACKING_PARAMETERS } from "@/lib/domain/marketing/tracking";
import { isTracked, periodOf } from "../tracking/cohorts";
import { loadUsers, presentAdminUsers, userFilterOf } from "../users/list-users";
import { BATCH_SIZE, csvChunks, type CsvTable, isListedAfter } from "./csv-file";

type UserTable = CsvTable<AdminUser>;

function batchesOf(filter: SQL | undefined): UserTable["loadBatch"] {
  return async (last) =>
    presentAdminUsers(await loadUsers(and(filter, isListedAfter(users, last)), BATCH_SIZE));
}

const OUTCOME_COLUMNS: UserTable["columns"] = {
  "Signed up (UTC)": ({ createdAt }) => new Date(createdAt),
  Restorations: ({ restorationCount }) => restorationCount,
  Orders: ({ orderCount }) => orderCount,
  "Revenue (USD)": ({ totalRevenue }) => totalRevenue,
};

export function exportUsers(query: UsersQuery): AsyncGenerator<string> {
  return csvChunks({
    loadBatch: batchesOf(userFilterOf(query)),
    columns: {
      // Never "ID" first, which Excel takes for the start of another file format.
      "User ID": ({ id }) => id,
      "First name": ({ firstName }) => firstName,
      "Last name": ({ lastName }) => lastName,
      Email: ({ email }) => email,
      Role: ({ role }) => role,
      Active: ({ isActive }) => isActive,
      "Email confirmed": ({ isEmailVerified }) => isEmailVerified,
      "Login provider": ({ provider }) => provider,
      ...OUTCOME_COLUMNS,
    },
  });
}

export function exportTracking(query: TrackingQuery): AsyncGenerator<string> {
  const parameters = TRACKING_PARAMETERS.map(
    (name) => [name, ({ tracking }: AdminUser) => tracking[name]] as const,
  );
  return csvChunks({
    loadBatch: batchesOf(isTracked(query, periodOf(query, new Date()))),
    columns: {
      "User ID": ({ id }) => id,
      Email: ({ email }) => email,
      "Counted source": ({ source }) => source,
      "Counted campaign": ({ campaign }) => campaign,
      ...Object.fromEntries(parameters),
      ...OUTCOME_COLUMNS,
    },
  });
}
