// Times History's search and filters in an account with 5,000 captioned photos.
import { eq } from "drizzle-orm";
import { photos } from "@/db/schema";
import type { Caption } from "@/lib/domain/albums/caption";
import { historyQueryOf } from "@/lib/domain/albums/history-view";
import { ago, HOUR } from "@/lib/domain/time";
import { captionColumns } from "@/lib/use-cases/albums/captions";
import { makeAlbum } from "@/tests/harness/albums";
import { Shop } from "@/tests/harness/shop";
import { describeMachine, millisecondsFor, percentile } from "./measure";

const PHOTOS = 5000;
const PER_INSERT = 500;
const ROUNDS = 40;
const TARGET = 100;

const NAMES = [
  "Rosa",
  "Zoë",
  "李明",
  "Иван",
  "Tom",
  "Ida",
  "José",
  "Margit",
  "Omar",
  "Ann",
  "Søren",
];
const SURNAMES = ["Müller", "O'Brien", "Kowalski", "Nguyen", "Smith", "García", "Rossi"];
const PLACES = ["Łódź", "Cork", "Albany", "Kyiv", "São Paulo"];
const OCCASIONS = [
  "Wedding",
  "Harvest",
  "First day of school",
  "At the lake",
  "Christmas",
  "New car",
];
const SENTENCE = "They had walked from the station, and nobody remembers who held the camera. ";

/** Stories run from none to 600 characters, and every hundredth is 4,500 long. */
function captionNumber(number: number): Caption {
  const pick = (list: string[], step = 0) => list[(number + step) % list.length];
  return {
    title: `${pick(OCCASIONS)} ${number}`,
    people: [0, 3, 5].map((step) => `${pick(NAMES, step)} ${pick(SURNAMES)}`),
    place: pick(PLACES),
    date: `about ${1900 + (number % 97)}`,
    story: SENTENCE.repeat(number % 100 === 0 ? 60 : number % 9),
  };
}

async function fill(shop: Shop, id: string): Promise<string[]> {
  return shop.withDb(async (db) => {
    const [photo] = await db.select().from(photos).where(eq(photos.id, id));
    const copies = Array.from({ length: PHOTOS - 1 }, (_, number) => ({
      ...photo,
      ...captionColumns(captionNumber(number)),
      id: crypto.randomUUID(),
      requestKey: null,
      originalFileName: `scan-${number}.jpg`,
      createdAt: ago((number + 1) * HOUR),
    }));
    for (let at = 0; at < copies.length; at += PER_INSERT)
      await db.insert(photos).values(copies.slice(at, at + PER_INSERT));
    return copies.map((photo) => photo.id);
  });
}

const shop = await Shop.start();
try {
  const owner = await shop.register();
  const ids = await fill(shop, await owner.upload({ mode: "human" }));
  const album = await makeAlbum(
    owner,
    ids.filter((_, index) => index % 10 === 0),
  );
  const searches: Record<string, Record<string, string>> = {
    "no filter": {},
    "a common word": { search: "camera" },
    "a name without its accents": { search: "zoe muller" },
    "one photo": { search: "4321" },
    "no match": { search: "zeppelin" },
    "four words": { search: "rosa wedding cork station" },
    "a decade in words": { search: "1950s" },
    "a person": { person: "李明 Smith" },
    "a decade": { decade: "1950" },
    "an album of 500": { album },
    "all four together": { search: "walked", person: "Rosa Müller", decade: "1970", album },
    "the last page": { search: "about", page: "208" },
  };

  const table = [];
  for (const [name, search] of Object.entries(searches)) {
    const ask = () =>
      owner.succeed("GET", `/photos/history?${historyQueryOf((field) => search[field])}`);
    const { total } = await ask();
    const times = [];
    for (let round = 0; round < ROUNDS; round++) times.push(await millisecondsFor(ask));
    table.push({
      name,
      found: total,
      median: percentile(times, 0.5),
      p95: percentile(times, 0.95),
    });
  }
  console.table(table);
  const database = process.env.TEST_DATABASE_URL ? "PostgreSQL" : "PGlite";
  console.log(
    `Milliseconds on ${database}, ${describeMachine()}. The target is a p95 of ${TARGET}.`,
  );
  if (table.some(({ p95 }) => p95 > TARGET)) process.exitCode = 1;
} finally {
  await shop.stop();
}
