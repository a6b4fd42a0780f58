import type { ComponentProps, ReactElement } from "react";
import { TextField } from "@/components/ui/fields";

export function PictureField(props: ComponentProps<typeof TextField>): ReactElement {
  return (
    <TextField
      type="file"
      accept=".jpg,.jpeg,.png,.webp,.heic,.tif,.tiff,.bmp,.avif,.gif"
      className="[&_input]:file:text-brand [&_input]:file:mr-3 [&_input]:file:font-semibold"
      {...props}
    />
  );
}
