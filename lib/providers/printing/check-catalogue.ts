import { FRAME_COLOURS, PRINT_PRODUCTS, type PrintSku } from "@/lib/domain/prints/catalogue";
import { COUNTRY_CODES } from "@/lib/domain/prints/recipient";
import { attributesOf, type ProdigiLab } from "./prodigi-lab";
import type { ProdigiProduct } from "./prodigi-replies";

type Attributes = Record<string, string>;

/** Frames and canvas add a few pixels for the edge, which the lab fills by enlarging ours. */
const WALL_TOLERANCE = 0.02;

function attributeProblems(sent: Attributes, product: ProdigiProduct): string[] {
  const notOffered = Object.entries(sent)
    .filter(([name, value]) => !product.attributes[name]?.includes(value))
    .map(([name, value]) => `the lab does not offer ${name} "${value}"`);
  const notChosen = Object.entries(product.attributes)
    .filter(([name, values]) => values.length > 1 && !(name in sent))
    .map(([name, values]) => `the lab wants a choice of ${name}: ${values.join(", ")}`);
  return [...notOffered, ...notChosen];
}

function sizeProblems(sku: PrintSku, product: ProdigiProduct): string[] {
  const {
    kind,
    pixels: { width, height },
  } = PRINT_PRODUCTS[sku];
  const isNear = (wanted: number, sent: number): boolean =>
    Math.abs(wanted / sent - 1) <= (kind === "paper" ? 0 : WALL_TOLERANCE);
  const labSizes = product.variants.map(({ printAreaSizes: { default: area } }) =>
    [area.horizontalResolution, area.verticalResolution].sort((a, b) => a - b),
  );
  if (labSizes.some(([short, long]) => isNear(short, width) && isNear(long, height))) return [];
  const wanted = new Set(labSizes.map((size) => size.join("x")));
  return [`we send ${width}x${height} pixels, the lab wants ${[...wanted].join(" or ")}`];
}

function problemsWith(sku: PrintSku, sent: Attributes, product: ProdigiProduct): string[] {
  const refused = attributeProblems(sent, product);
  if (refused.length > 0) return refused;
  const variants = product.variants.filter(({ attributes }) =>
    Object.entries(sent).every(([name, value]) => (attributes[name] ?? value) === value),
  );
  return [
    ...sizeProblems(sku, { ...product, variants }),
    ...shippingProblems({ ...product, variants }),
  ];
}

function shippingProblems(product: ProdigiProduct): string[] {
  const served = new Set(product.variants.flatMap((variant) => variant.shipsTo));
  const unserved = COUNTRY_CODES.filter((country) => !served.has(country));
  return unserved.length > 0 ? [`the lab does not ship it to ${unserved.join(", ")}`] : [];
}

/** How the lab's entry for a product differs from what the shop sells and sends. */
export async function checkProduct(lab: ProdigiLab, sku: PrintSku): Promise<string[]> {
  const product = await lab.getProduct(sku);
  if (!product) return ["the lab does not know this SKU"];
  // A product without a frame gives the same answer for each colour.
  const problems = FRAME_COLOURS.flatMap((frame) =>
    problemsWith(sku, attributesOf(sku, frame), product),
  );
  return [...new Set(problems)];
}
