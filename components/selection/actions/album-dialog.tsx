import { type ReactElement, useState } from "react";
import { z } from "zod";
import { SelectField, TextField } from "@/components/ui/fields";
import { QueryView } from "@/components/ui/query-view";
import { useAlbums } from "@/lib/client/albums/album-queries";
import { api } from "@/lib/client/api/api";
import { countOf } from "@/lib/domain/plural";
import { albumTitleSchema } from "@/lib/domain/schemas/albums";
import { ManyDialog, type ManyProps } from "../many-dialog";

const NEW_ALBUM = "";
const UNUSED_TITLE = z.object({ title: z.string() });

export function AlbumDialog(props: ManyProps): ReactElement {
  const albums = useAlbums();
  const [chosenId, setChosenId] = useState(NEW_ALBUM);
  const isNew = chosenId === NEW_ALBUM;
  const isShared = albums.data?.find(({ id }) => id === chosenId)?.isShared;

  /** It becomes the chosen one, so that another try does not make it again. */
  async function makeAlbum(title: string): Promise<string> {
    const { id } = await api("POST /albums", { body: { title } }).finally(albums.refetch);
    setChosenId(id);
    return id;
  }

  return (
    <ManyDialog
      {...props}
      title={`Add ${countOf(props.photos.length, "Photo")} to an Album`}
      submitLabel="Add to Album"
      doneWord="added to the album"
      schema={isNew ? albumTitleSchema : UNUSED_TITLE}
      defaultValues={{ title: "" }}
      prepare={async ({ title }) => {
        const albumId = isNew ? await makeAlbum(title) : chosenId;
        return ({ ids, timeout }) =>
          api("POST /photos/many/album", { body: { ids, albumId }, timeout });
      }}
    >
      {(form) => (
        <QueryView query={albums} errorTitle="We Could Not Load Your Albums">
          {(list) => (
            <>
              {list.length > 0 && (
                <SelectField
                  label="Album"
                  hint={isShared ? "Its link will show those that you have bought." : undefined}
                  value={chosenId}
                  onChange={({ target }) => setChosenId(target.value)}
                >
                  <option value={NEW_ALBUM}>A new album</option>
                  {list.map(({ id, title }) => (
                    <option key={id} value={id}>
                      {title}
                    </option>
                  ))}
                </SelectField>
              )}
              {isNew && <TextField label="Name of the new album" {...form.field("title")} />}
            </>
          )}
        </QueryView>
      )}
    </ManyDialog>
  );
}
