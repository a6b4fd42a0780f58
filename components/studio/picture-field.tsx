import type { ReactElement } from "react";

interface PictureFieldProps {
  label: string;
  onChoose(file: File | undefined): void;
}

export function PictureField({ label, onChoose }: PictureFieldProps): ReactElement {
  return (
    <label className="block space-y-1">
      <span className="block font-semibold">{label}</span>
      <input
        type="file"
        accept="image/*"
        className="file:border-line w-full file:mr-3 file:min-h-11 file:rounded-lg file:border file:bg-white file:px-3"
        onChange={(event) => onChoose(event.target.files?.[0])}
      />
    </label>
  );
}
