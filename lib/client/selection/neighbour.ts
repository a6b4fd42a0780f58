/** The nearest in the row above or below, however many columns the screen has room for. */
function inNextRow<Box extends Element>(from: Box, onward: Box[]): Box | undefined {
  const start = from.getBoundingClientRect();
  const places = onward
    .map((box) => ({ box, place: box.getBoundingClientRect() }))
    .filter(({ place }) => Math.abs(place.top - start.top) > start.height);
  const offset = ({ place }: (typeof places)[number]): number => Math.abs(place.left - start.left);
  return places
    .filter(({ place }) => Math.abs(place.top - places[0].place.top) < start.height)
    .sort((first, second) => offset(first) - offset(second))[0]?.box;
}

/** Where an arrow key leads among `boxes`, which are in reading order. */
export function neighbourOf<Box extends Element>(
  from: Box,
  boxes: Box[],
  key: string,
): Box | undefined {
  const index = boxes.indexOf(from);
  if (key === "ArrowRight") return boxes[index + 1];
  if (key === "ArrowLeft") return boxes[index - 1];
  if (key === "ArrowDown") return inNextRow(from, boxes.slice(index + 1));
  if (key === "ArrowUp") return inNextRow(from, boxes.slice(0, index).reverse());
  return undefined;
}
