import type { ReactElement } from "react";
import { TextField, type TextFieldProps } from "./fields";

export function PictureField({
  onChoose,
  ...field
}: TextFieldProps & { onChoose?(file: File | undefined): void }): ReactElement {
  return (
    <TextField
      type="file"
      accept=".jpg,.jpeg,.png,.webp,.heic,.tif,.tiff,.bmp,.avif,.gif"
      className="[&_input]:file:text-brand [&_input]:file:mr-3 [&_input]:file:font-semibold"
      onChange={({ target }) => onChoose?.(target.files?.[0])}
      {...field}
    />
  );
}
