import type { ReactElement } from "react";
import { ButtonLink } from "@/components/ui/button";
import { FreeTry, PhotosAwaitingAccount } from "@/components/upload/free-try";

export interface Visitor {
  /** How many photos she may try without an account. Null while the shop takes no guests. */
  guestRoom: number | null;
  /** Of a guest who has come back. */
  photoCount: number;
  registerPath: string;
}

function NewPhoto({ guestRoom, photoCount, registerPath }: Visitor): ReactElement {
  if (guestRoom) return <FreeTry room={guestRoom} registerPath={registerPath} />;
  if (guestRoom === null && photoCount === 0)
    return <ButtonLink href={registerPath}>Restore My First Photo</ButtonLink>;
  return (
    <div className="card space-y-3">
      <p className="text-lg">
        To restore more photos, please create a free account. Yours will come with you.
      </p>
      <PhotosAwaitingAccount />
      <ButtonLink href={registerPath}>Create a Free Account</ButtonLink>
    </div>
  );
}

export function FirstStep(visitor: Visitor): ReactElement {
  const { photoCount } = visitor;
  return (
    <div className="flex min-w-0 flex-col gap-3">
      {photoCount > 0 && (
        <ButtonLink href="/history" variant="secondary">
          See My {photoCount === 1 ? "Photo" : `${photoCount} Photos`}
        </ButtonLink>
      )}
      <NewPhoto {...visitor} />
    </div>
  );
}
