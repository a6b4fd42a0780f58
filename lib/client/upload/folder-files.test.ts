import { expect, test } from "vitest";
import { siftFiles } from "./folder-files";

function sift(paths: Record<string, string>) {
  const files = Object.entries(paths).map(([relativePath, type]) => ({
    name: relativePath.split("/").at(-1)!,
    relativePath,
    type,
  }));
  const { candidates, others } = siftFiles(files);
  return [candidates, others].map((some) => some.map(({ relativePath }) => relativePath));
}

test("a dropped folder gives its photos in order, without clutter, and its films apart", () => {
  expect(
    sift({
      "/.box/1950/10.jpg": "image/jpeg",
      "/.box/1950/9.jpg": "image/jpeg",
      "/.box/1950/9.xmp": "",
      "/.box/1950/._9.jpg": "image/jpeg",
      "/.box/1940/no extension": "",
      "/.box/.thumbnails/9.jpg": "image/jpeg",
      "/.box/@eaDir/9.jpg/small.jpg": "image/jpeg",
      "/.box/THUMBS.DB": "",
      "/.box/wedding.mov": "video/quicktime",
    }),
  ).toEqual([
    ["/.box/1940/no extension", "/.box/1950/9.jpg", "/.box/1950/10.jpg"],
    ["/.box/wedding.mov"],
  ]);
});

test("a front comes before its enhanced copy and its back, folder by folder", () => {
  const inOrder = ["/box/a/1.jpg", "/box/b/1.jpg", "/box/b/1_a.jpg", "/box/b/1_b.jpg"];
  const dropped = Object.fromEntries(inOrder.toReversed().map((path) => [path, "image/jpeg"]));
  expect(sift(dropped)).toEqual([inOrder, []]);
});

test("files that she picks herself keep their order, and are left for their content to decide", () => {
  const picked = { "./z.txt": "text/plain", "./.a.jpg": "image/jpeg", "./b.xmp": "" };
  expect(sift({ ...picked, "./.DS_Store": "" })).toEqual([Object.keys(picked), []]);
});
