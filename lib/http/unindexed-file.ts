import { file } from "./replies";

/** A file behind a share link, which search engines are told to leave out. */
export function unindexedFile(mediaType?: string): ReturnType<typeof file> {
  const plain = file(mediaType);
  return {
    ...plain,
    async send(answer, request) {
      const response = await plain.send(answer, request);
      response.headers.set("X-Robots-Tag", "noindex, noimageindex");
      return response;
    },
  };
}
