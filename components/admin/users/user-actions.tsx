"use client";

import { type ReactElement, useState } from "react";
import { Person } from "@/components/admin/parts/cells";
import { SmallButton } from "@/components/ui/button";
import { ConfirmModal } from "@/components/ui/confirm-modal";
import { Options, SelectField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { CancelButton, Modal } from "@/components/ui/modal";
import { reloadAt } from "@/lib/client/api/api";
import { useOfficeCall } from "@/lib/client/admin/office-queries";
import { useUser } from "@/lib/client/ui/shop-context";
import { useApiForm } from "@/lib/client/api/use-api-form";
import type { User } from "@/lib/domain/replies/users";
import { userRoleSchema } from "@/lib/domain/schemas/admin";
import { fullName, isAddressOnlyTyped, ROLE_LABELS } from "@/lib/domain/users/users";
import { AddressDialog } from "./address-dialog";
import { UserDetailsDialog } from "./user-details";

function RoleDialog({ user, onClose }: { user: User; onClose(): void }): ReactElement {
  const call = useOfficeCall();
  const isSelf = useUser().id === user.id;
  const form = useApiForm({
    schema: userRoleSchema,
    defaultValues: { role: user.role },
    async submit(change) {
      await call("PATCH /admin/users/{id}/role", { id: user.id, body: change });
      if (isSelf && change.role !== "admin") reloadAt("/");
      onClose();
    },
    failure: "Failed to change the role",
  });
  return (
    <Modal title="Change Role" onClose={onClose}>
      <Person person={user} />
      <Form form={form} submitLabel="Change Role" otherActions={<CancelButton />}>
        <SelectField
          label="Role"
          hint="An artist sees only the work queue. An admin can see and do everything."
          {...form.field("role")}
        >
          <Options choices={ROLE_LABELS} />
        </SelectField>
      </Form>
    </Modal>
  );
}

function ActivationDialog({ user, onClose }: { user: User; onClose(): void }): ReactElement {
  const call = useOfficeCall();
  // Fixed at opening, since the list reloads before the dialog closes.
  const [isActive] = useState(!user.isActive);
  const verb = isActive ? "Activate" : "Deactivate";
  return (
    <ConfirmModal
      title={`${verb} User`}
      confirmLabel={verb}
      onConfirm={() => call("PATCH /admin/users/{id}/status", { id: user.id, body: { isActive } })}
      onClose={onClose}
    >
      {verb} {fullName(user)} ({user.email})?{" "}
      {isActive
        ? "They will be able to sign in again."
        : "They are signed out at once. Their photos and orders are kept, and artists stop work on them."}
    </ConfirmModal>
  );
}

export function UserActions({ user }: { user: User }): ReactElement {
  const [dialog, setDialog] = useState<"details" | "role" | "activation" | "address" | null>(null);
  const close = (): void => setDialog(null);
  return (
    <div className="flex gap-1 max-lg:flex-wrap">
      <SmallButton onClick={() => setDialog("details")}>Details</SmallButton>
      <SmallButton onClick={() => setDialog("role")}>Role</SmallButton>
      <SmallButton onClick={() => setDialog("activation")}>
        {user.isActive ? "Deactivate" : "Activate"}
      </SmallButton>
      {isAddressOnlyTyped(user) && (
        <SmallButton onClick={() => setDialog("address")}>Address</SmallButton>
      )}
      {dialog === "address" && <AddressDialog user={user} onClose={close} />}
      {dialog === "details" && <UserDetailsDialog id={user.id} onClose={close} />}
      {dialog === "role" && <RoleDialog user={user} onClose={close} />}
      {dialog === "activation" && <ActivationDialog user={user} onClose={close} />}
    </div>
  );
}
