import type { Metadata } from "next";
import type { ReactElement } from "react";
import { ForgotPasswordForm } from "@/components/auth/forgot-password-form";

export const metadata: Metadata = { title: "Forgot your password?" };

export default function ForgotPasswordPage(): ReactElement {
  return <ForgotPasswordForm />;
}
