import { type ReactElement, useRef } from "react";
import { nameOf } from "@/lib/client/albums/album-pictures";
import { facesToName, type FaceToName } from "@/lib/domain/albums/faces";
import type { Album } from "@/lib/domain/replies/albums";
import { FacePicture } from "./face-picture";

/** Two rows on a phone. More come up as these are named. */
const FACES_OFFERED = 8;

interface FaceInvitationProps {
  album: Album;
  onName(face: FaceToName): void;
}

/** The faces of the photos that name nobody yet. */
export function FaceInvitation({ album, onName }: FaceInvitationProps): ReactElement {
  const place = useRef<HTMLDivElement>(null);
  const faces = album.photos
    .filter(({ caption }) => caption.people.length === 0)
    .flatMap(facesToName)
    .slice(0, FACES_OFFERED);

  function name(face: FaceToName): void {
    // The dialog gives the focus back, and by then a named face has gone from here.
    place.current?.focus({ preventScroll: true });
    onName(face);
  }

  return (
    <div ref={place} tabIndex={-1} className="outline-none empty:mb-0">
      {faces.length > 0 && (
        <section
          aria-label="Faces to name"
          className="bg-brand-soft space-y-3 rounded-2xl p-3 sm:p-4"
        >
          <div>
            <h2 className="text-2xl">Who Is This?</h2>
            <p>Tap a face to name it, so that your family will always know.</p>
          </div>
          <ul className="grid max-w-3xl grid-cols-4 gap-2 sm:grid-cols-8">
            {faces.map((face) => (
              <li key={`${face.photo.id}-${face.number}`}>
                <button
                  type="button"
                  aria-label={`Name face ${face.number} in ${nameOf(face.photo)}`}
                  onClick={() => name(face)}
                  className="hover:border-brand block w-full rounded-full border-3 border-white"
                >
                  <FacePicture face={face} className="w-full rounded-full" />
                </button>
              </li>
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}
