import { photoFolder, type ResultVersion, versionFolder } from "../files/storage-keys";

export function draftKey(result: ResultVersion, picture: "repaired" | "restored"): string {
  return `${versionFolder(result)}/draft-${picture}.jpg`;
}

export function closeUpFolder(restorationId: string, closeUpId: string): string {
  return `${photoFolder(restorationId)}/close-ups/${closeUpId}`;
}

export function originalCloseUpKey(restorationId: string, closeUpId: string): string {
  return `${closeUpFolder(restorationId, closeUpId)}/original.jpg`;
}

export interface CallAddress {
  id: string;
  restorationId: string;
}

export function hostedFolder({ id, restorationId }: CallAddress): string {
  return `${photoFolder(restorationId)}/hosted/${id}`;
}

export function hostedKey(
  call: CallAddress,
  file: "sent.jpg" | "area.png" | "reply" | "fitted.png",
): string {
  return `${hostedFolder(call)}/${file}`;
}
