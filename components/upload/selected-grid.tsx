import { CropIcon, XIcon } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import { Badge } from "@/components/ui/notice";
import { Thumbnail } from "@/components/ui/thumbnail";
import type { LiveDraft, SelectedPhoto } from "@/lib/client/draft-store";
import { countPhotos } from "@/lib/client/use-selection";
import { formatFileSize } from "@/lib/domain/uploads";

interface SelectedGridProps {
  photos: SelectedPhoto[];
  transfers: LiveDraft["transfers"];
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

/** Of a file that is further up, perhaps under another name. Another crop of it is no duplicate. */
function isDuplicate(photo: SelectedPhoto, photos: SelectedPhoto[]): boolean {
  if (!photo.fingerprint || photo.prepared) return false;
  return (
    photos.find((other) => other.fingerprint === photo.fingerprint && !other.prepared) !== photo
  );
}

export function SelectedGrid({
  photos,
  transfers,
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
          <div className="absolute top-3 left-3 flex flex-col items-start gap-1">
            {photo.prepared && (
              <Badge tone="good">
                {countPhotos([photo]) > 1 ? `${countPhotos([photo])} photos` : "Edited"}
              </Badge>
            )}
            {isDuplicate(photo, photos) && <Badge tone="warn">Duplicate</Badge>}
            {transfers[photo.id]?.restorationIds && <Badge tone="good">Sent</Badge>}
          </div>
          <Button
            variant="secondary"
            size="small"
            className="mt-2 w-full px-1"
            aria-label={`Crop or Split ${photo.file.name}`}
            disabled={transfers[photo.id]?.mayHaveArrived}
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
