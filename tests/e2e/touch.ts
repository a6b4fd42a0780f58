import type { Locator } from "@playwright/test";

const MOVES = 8;

/** A real finger, which comes down at `from`: shares of the element's sides. */
export async function swipe(element: Locator, right: number, down: number, from = [0.5, 0.5]) {
  await element.scrollIntoViewIfNeeded();
  const box = (await element.boundingBox())!;
  const at = (share: number) => [
    {
      x: box.x + from[0] * box.width + share * right,
      y: box.y + from[1] * box.height + share * down,
    },
  ];
  const screen = await element.page().context().newCDPSession(element.page());
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  for (let move = 1; move <= MOVES; move++)
    await screen.send("Input.dispatchTouchEvent", {
      type: "touchMove",
      touchPoints: at(move / MOVES),
    });
  // It rests before it lifts, so that the page does not coast.
  await element.page().waitForTimeout(150);
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await screen.detach();
}

/** Two fingers move apart by this factor. */
export async function pinch(frame: Locator, factor: number) {
  const box = (await frame.boundingBox())!;
  const screen = await frame.page().context().newCDPSession(frame.page());
  const fingers = (reach: number) =>
    [-reach, reach].map((offset, id) => ({
      id,
      x: box.x + 0.7 * box.width + offset,
      y: box.y + box.height / 2,
    }));
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(20) });
  await screen.send("Input.dispatchTouchEvent", {
    type: "touchMove",
    touchPoints: fingers(20 * factor),
  });
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}
