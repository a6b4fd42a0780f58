import { CropIcon, XIcon } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import { Badge } from "@/components/ui/notice";
import { Thumbnail } from "@/components/ui/thumbnail";
import { countPhotos, type SelectedPhoto } from "@/lib/client/use-selection";
import { formatFileSize } from "@/lib/domain/uploads";

interface SelectedGridProps {
  photos: SelectedPhoto[];
  canPrepare(photo: SelectedPhoto): boolean;
  onPrepare(photo: SelectedPhoto): void;
  onRemove(photo: SelectedPhoto): void;
}

function Previews({ photo }: { photo: SelectedPhoto }): ReactElement {
  const previews = photo.prepared?.previews ?? [photo.preview];
  const columns = Math.ceil(Math.sqrt(previews.length));
  return (
    <div
      className="grid aspect-square content-center gap-1"
      style={{ gridTemplateColumns: `repeat(${columns}, 1fr)` }}
    >
      {previews.map((preview, index) => (
        <Thumbnail key={index} sources={[preview]} alt="" />
      ))}
    </div>
  );
}

export function SelectedGrid({
  photos,
  canPrepare,
  onPrepare,
  onRemove,
}: SelectedGridProps): ReactElement {
  return (
    <ul
      aria-label="Selected photos"
      className="grid grid-cols-2 gap-3 sm:grid-cols-3 lg:grid-cols-5"
    >
      {photos.map((photo) => (
        <li key={photo.id} className="card relative p-2 sm:p-2">
          <Previews photo={photo} />
          <p className="mt-2 truncate font-semibold" title={photo.file.name}>
            {photo.file.name}
          </p>
          <p className="text-muted text-sm">{formatFileSize(photo.file.size)}</p>
          {photo.prepared && (
            <Badge tone="good" className="absolute top-3 left-3">
              {countPhotos([photo]) > 1 ? `${countPhotos([photo])} photos` : "Edited"}
            </Badge>
          )}
          <Button
            variant="secondary"
            size="small"
            className="mt-2 w-full px-1"
            aria-label={`Crop or Split ${photo.file.name}`}
            disabled={!canPrepare(photo)}
            onClick={() => onPrepare(photo)}
          >
            <CropIcon /> Crop or Split
          </Button>
          <Button
            variant="secondary"
            size="icon"
            className="absolute top-3 right-3 rounded-full"
            aria-label={`Remove ${photo.file.name}`}
            onClick={() => onRemove(photo)}
          >
            <XIcon />
          </Button>
        </li>
      ))}
    </ul>
  );
}
