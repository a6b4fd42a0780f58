import type { Metadata } from "next";
import { officePage } from "@/app/admin/office-page";
import { UsersScreen } from "@/components/admin/users/users-screen";

export const metadata: Metadata = { title: "User Management" };

export default officePage(UsersScreen, "User Management");
