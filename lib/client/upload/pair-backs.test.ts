import fc from "fast-check";
import { expect, test } from "vitest";
import { isPresumedBack, withBacksPaired } from "./pair-backs";
import type { NotedPhoto, Tray } from "./tray";

type Chosen = NotedPhoto & { file: File };

function chosen(name: string, looksLikeBack = false, more: Partial<Chosen> = {}): Chosen {
  const look = { looksLikeBack, sharesPage: false, sentFront: null, copies: [] };
  const id = more.page ? `${name} ${more.page}` : name;
  return { id, file: new File([], name), look, ...more };
}

function pairsIn(photos: Chosen[], transfers: Tray["transfers"] = {}) {
  const backs = withBacksPaired({ photos, transfers }).photos.filter(({ backOf }) => backOf);
  return Object.fromEntries(backs.map(({ id, backOf }) => [id, backOf?.frontId]));
}

test("a box pairs alike in any order, and only what looks like a back is one", () => {
  const box = [
    ...["1.jpg", "1_a.jpg", "2_a.jpg", "Gran front.TIF", "plan.jpg", "plan_b.jpg"].map((name) =>
      chosen(name),
    ),
    ...["1_b.jpg", "2_B.JPG", "gran back.png", "3_b.jpg", "note.jpg"].map((name) =>
      chosen(name, true),
    ),
  ];
  fc.assert(
    fc.property(fc.shuffledSubarray(box, { minLength: box.length }), (photos) => {
      expect(pairsIn(photos)).toEqual({
        "1_b.jpg": "1.jpg",
        "2_B.JPG": "2_a.jpg",
        "gran back.png": "Gran front.TIF",
      });
    }),
    { seed: 1 },
  );
});

test("two folders with the same names keep their own backs", () => {
  const photos = ["a", "b"].flatMap((folder) => [
    chosen("1.jpg", false, { id: `${folder} front` }),
    chosen("1_b.jpg", true, { id: `${folder} back` }),
  ]);
  expect(pairsIn(photos)).toEqual({ "a back": "a front", "b back": "b front" });
});

test("a page is the back of the photo before it, if that has its page to itself", () => {
  const pages = [false, true, true, false, false, true].map((looksLikeBack, at) =>
    chosen("box.pdf", looksLikeBack, { page: at + 1 }),
  );
  expect(pairsIn(pages)).toEqual({ "box.pdf 2": "box.pdf 1", "box.pdf 6": "box.pdf 5" });
  pages[4].look!.sharesPage = true;
  expect(pairsIn(pages)).toEqual({ "box.pdf 2": "box.pdf 1" });
});

test("her word overrules the look, and a name counts until there is a look", () => {
  const front = chosen("1.jpg");
  expect(pairsIn([front, chosen("1_b.jpg", true, { isBack: false })])).toEqual({});
  expect(pairsIn([front, chosen("1_b.jpg", false, { isBack: true })])).toEqual({
    "1_b.jpg": "1.jpg",
  });
  const photos = [
    front,
    ...["1_b.jpg", "2_b.jpg"].map((name) => chosen(name, false, { look: undefined })),
  ];
  const presumed = withBacksPaired({ photos, transfers: {} }).photos.map(isPresumedBack);
  expect(presumed).toEqual([false, true, false]);
});

test("a back waits with its front, and is a photo once that is refused or removed", () => {
  const photos = [chosen("1.jpg", false, { isHeldBack: true }), chosen("1_b.jpg", true)];
  const [front, back] = withBacksPaired({ photos, transfers: {} }).photos;
  expect(back.isHeldBack).toBe(true);
  expect(pairsIn([front, back], { [front.id]: { isRefused: true } })).toEqual({});

  const transfers = { [back.id]: { restorationIds: [], mayHaveArrived: true } };
  const alone = withBacksPaired({ photos: [back], transfers });
  expect(alone.photos[0].backOf).toBeUndefined();
  expect(alone.transfers).toEqual({});
});
