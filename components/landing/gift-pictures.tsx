import type { ReactElement } from "react";
import { PrintMockup } from "@/components/prints/print-mockup";
import type { PrintSku } from "@/lib/domain/prints/catalogue";
import { LaterPicture } from "./later-picture";
import type { Picture } from "./pictures";

export function FramedPrint({
  picture: { src, width, height },
  sku,
  mayCrop,
}: {
  picture: Picture;
  sku: PrintSku;
  mayCrop: boolean;
}): ReactElement {
  return (
    <div className="bg-mat rounded-2xl py-8">
      <PrintMockup
        subject={{ src, size: { width, height } }}
        look={{ sku, frame: "brown", fit: mayCrop ? "crop" : "border", cropPosition: 0.5 }}
        className="mx-auto w-2/3"
      />
    </div>
  );
}

export function AlbumPage({
  pictures,
  caption,
}: {
  pictures: Picture[];
  caption?: string;
}): ReactElement {
  return (
    <figure>
      <div className="bg-mat flex items-center justify-center -space-x-3 rounded-2xl px-4 py-10 lg:py-20">
        {pictures.map((picture) => (
          <div
            key={picture.src}
            className="max-w-1/2 min-w-0 flex-1 bg-white p-1.5 pb-5 shadow-md first:-rotate-6 last:rotate-6 even:z-1 even:flex-[1.3]"
          >
            <LaterPicture sizes="(min-width: 640px) 20vw, 35vw" {...picture} />
          </div>
        ))}
      </div>
      {caption && <figcaption className="text-muted mt-2 text-sm">{caption}</figcaption>}
    </figure>
  );
}
