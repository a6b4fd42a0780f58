import type { ReactElement } from "react";
import { Thumbnail } from "@/components/ui/thumbnail";
import { faceUrl } from "@/lib/client/studio/studio-queries";
import type { FaceToName } from "@/lib/domain/albums/faces";

interface FacePictureProps {
  face: FaceToName;
  alt?: string;
  className: string;
}

export function FacePicture({ face, alt = "", className }: FacePictureProps): ReactElement {
  const source = faceUrl(face.photo, face.number, "after");
  // Keyed, or the last face would stay on screen until the next has arrived.
  return <Thumbnail key={source} sources={[source]} alt={alt} className={className} />;
}
