import type { Client } from "./client";

export async function makeAlbum(
  owner: Client,
  photoIds: string[],
  title: string = crypto.randomUUID(),
) {
  const { id } = await owner.data("POST", "/albums", { title });
  await owner.data("POST", `/albums/${id}/photos`, { photoIds });
  return id as string;
}

/** Makes an album with a link that allows everything. `shared` is the path of its relatives' routes. */
export async function makeSharedAlbum(owner: Client, photoIds: string[]) {
  const id = await makeAlbum(owner, photoIds);
  await owner.data("PATCH", `/albums/${id}`, {
    showsCover: true,
    allowsDownloads: true,
    allowsSuggestions: true,
  });
  const token: string = (await owner.data("PUT", `/albums/${id}/link`)).url.split("/").at(-1);
  return { id, token, shared: `/shared-albums/${token}` };
}
