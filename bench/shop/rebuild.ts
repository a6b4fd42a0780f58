// npm run bench -- rebuild <print> <reply> [--runs 3]
// A photo's first preview, against the time from a generated picture's arrival to Rebuilt's preview.
import { readFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import { Shop } from "@/tests/harness/shop";
import { studioAtRest } from "@/tests/harness/studio";
import { describeMachine, millisecondsFor, percentile } from "./measure";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: "string", default: "3" } },
});
if (positionals.length !== 2) throw new Error("Name a print, and a generated restoration of it.");
const [bytes, reply] = await Promise.all(positionals.map((name) => readFile(name)));

const shop = await Shop.start();
try {
  const customer = await shop.register();
  const [first, rebuilt]: number[][] = [[], []];
  let faces = 0;
  // The first run only warms the shop.
  for (let run = 0; run <= Number(values.runs); run++) {
    let id = "";
    const preview = (option: string) =>
      customer.bytes(`/photos/preview/${id}?option=${option}&size=web`);
    first.push(
      await millisecondsFor(async () => {
        id = await customer.restore({ bytes });
        await preview("option2");
      }),
    );
    const uploadId = await customer.sendToStorage(reply);
    rebuilt.push(
      await millisecondsFor(async () => {
        await customer.data("POST", `/studio/${id}/guide`, { uploadId });
        faces = (await studioAtRest(customer, id)).guide.tries[0].faces.length;
        await preview("rebuilt");
      }),
    );
  }
  const median = (times: number[]) => percentile(times.slice(1), 0.5);
  console.log(`In milliseconds. ${describeMachine()}`);
  console.table([{ faces, "first preview": median(first), Rebuilt: median(rebuilt) }]);
} finally {
  await shop.stop();
}
