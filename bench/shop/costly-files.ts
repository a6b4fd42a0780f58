// Sends the shop small files that ask for a great deal of work, while a customer touches up a photo.
import { setTimeout as sleep } from "node:timers/promises";
import * as costly from "@/tests/fixtures/files/costly";
import { damagedPhoto } from "@/tests/harness/photos";
import { Shop } from "@/tests/harness/shop";
import { studioAtRest } from "@/tests/harness/studio";
import { describeMachine, memoryOf, millisecondsFor, peakMemoryDuring } from "./measure";

const FILES = {
  "1,000 pages that share 20,000 rectangles": costly.manyPagesOfRectangles,
  "4000 px under 20,000 rectangles": costly.pictureUnderRectangles,
  "rectangles within a form": costly.hiddenRectangles,
  "an endless drawing": costly.endlessDrawing,
  "a PNG of packed text": costly.wordyPng,
};
/** Long enough for the file to have reached its decoder. */
const HEAD_START_MS = 200;

const shop = await Shop.start();
try {
  const [customer, sender] = [await shop.register(), await shop.register()];
  const id = await customer.restore({ bytes: await damagedPhoto(1200, 900) });

  async function timeTouchUp(): Promise<number> {
    const addStrokes = [{ id: crypto.randomUUID(), brush: "mend", radius: 8, points: [[40, 60]] }];
    const time = await millisecondsFor(() =>
      customer.data("PATCH", `/studio/${id}/touch-up`, { addStrokes }),
    );
    await studioAtRest(customer, id);
    return time;
  }
  await timeTouchUp();
  console.log(`A touch-up alone takes ${await timeTouchUp()} ms, on ${describeMachine()}.`);

  for (const [name, make] of Object.entries(FILES)) {
    const bytes = await make();
    const uploadId = await sender.sendToStorage(bytes);
    const row = { kilobytes: Math.round(bytes.length / 1024), status: 0, ms: 0, touchUpMs: 0 };
    const inspect = async () =>
      (row.status = (await sender.fetch("POST", "/uploads/inspect", { uploadId })).status);
    const before = memoryOf(shop);
    const peak = await peakMemoryDuring(shop, async () => {
      [row.ms, row.touchUpMs] = await Promise.all([
        millisecondsFor(inspect),
        sleep(HEAD_START_MS).then(timeTouchUp),
      ]);
    });
    console.log(name, { ...row, extraMegabytes: peak - before });
  }
} finally {
  await shop.stop();
}
