import type { ReactElement } from "react";
import type { FaceToName } from "@/lib/domain/albums/faces";
import { FacePicture } from "./face-picture";

interface FaceRowProps {
  faces: FaceToName[];
  /** In the order of the faces, and empty where there is none yet. */
  names: string[];
  current: number;
  onChoose(index: number): void;
}

export function FaceRow({ faces, names, current, onChoose }: FaceRowProps): ReactElement {
  return (
    <ul aria-label="Faces, from left to right" className="flex flex-wrap gap-2">
      {faces.map((face, index) => (
        <li key={face.number}>
          <button
            type="button"
            aria-pressed={index === current}
            onClick={() => onChoose(index)}
            className="aria-pressed:border-brand w-16 rounded-xl border-2 border-transparent p-1 text-sm"
          >
            <FacePicture face={face} className="w-full rounded-full" />
            <span dir="auto" className="block truncate">
              {names[index] || `Face ${index + 1}`}
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
