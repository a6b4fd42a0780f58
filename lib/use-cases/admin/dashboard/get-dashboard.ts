import type { ChartPeriod } from "@/lib/domain/admin/calendar";
import type { Dashboard } from "@/lib/domain/replies/admin-reports";
import { isAccount } from "@/lib/use-cases/users/find-user";
import { presentUser } from "../../users/present-user";
import { loadPhotos } from "../restorations/list-restorations";
import { loadUsers } from "../users/list-users";
import { getAttention } from "./get-attention";
import { getChart } from "./get-chart";
import { getFigures } from "./get-figures";

const RECENT = 5;

export async function getDashboard(period: ChartPeriod): Promise<Dashboard> {
  const now = new Date();
  const [figures, chart, needsAttention, recentRestorations, newUsers] = await Promise.all([
    getFigures(now),
    getChart(period, now),
    getAttention(),
    loadPhotos(undefined, RECENT),
    loadUsers(isAccount(), RECENT),
  ]);
  return {
    ...figures,
    chart,
    needsAttention,
    recentRestorations,
    recentUsers: newUsers.map(presentUser),
  };
}
