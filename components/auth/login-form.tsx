"use client";

import Link from "next/link";
import type { ReactElement } from "react";
import { TextField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { api, reloadAt } from "@/lib/client/api";
import { useIsGuest } from "@/lib/client/shop-context";
import { useApiForm } from "@/lib/client/use-api-form";
import { AuthCard } from "./auth-card";
import { GoogleButton } from "./google-button";

export function LoginForm({
  next,
  registerPath,
}: {
  next: string;
  registerPath: string;
}): ReactElement {
  const isBringingPhotos = useIsGuest();
  const form = useApiForm({
    schema: async () => (await import("@/lib/domain/schemas/account")).loginSchema,
    submit: (credentials) =>
      api("POST /auth/login", { body: credentials }).then(() => reloadAt(next)),
    failure: "Login failed",
  });
  return (
    <AuthCard
      isSection
      title="Sign in"
      intro={
        isBringingPhotos
          ? "The photos that you tried will join your account."
          : "If you already have an account."
      }
    >
      <Form form={form} submitLabel="Sign In">
        <TextField
          label="Email"
          type="email"
          autoComplete="email"
          required
          {...form.field("email")}
        />
        <TextField
          label="Password"
          type="password"
          autoComplete="current-password"
          required
          {...form.field("password")}
        />
        <Link href="/forgot-password" className="link self-start text-sm">
          Forgot your password?
        </Link>
      </Form>
      <GoogleButton label="Sign in with Google" next={next} />
      <p className="border-line border-t pt-4 text-center">
        New here?{" "}
        <Link href={registerPath} className="link">
          Create an account
        </Link>
      </p>
    </AuthCard>
  );
}
