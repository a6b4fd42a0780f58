import { PRINT_PRODUCTS, type PrintSku } from "@/lib/domain/prints/catalogue";
import { COUNTRY_CODES } from "@/lib/domain/prints/recipient";
import { attributesOf, type ProdigiLab } from "./prodigi-lab";
import type { ProdigiProduct } from "./prodigi-replies";

function attributeProblems(sku: PrintSku, product: ProdigiProduct): string[] {
  const sent = attributesOf(sku);
  const notOffered = Object.entries(sent)
    .filter(([name, value]) => !product.attributes[name]?.includes(value))
    .map(([name, value]) => `the lab does not offer ${name} "${value}"`);
  const notChosen = Object.entries(product.attributes)
    .filter(([name, values]) => values.length > 1 && !(name in sent))
    .map(([name, values]) => `the lab wants a choice of ${name}: ${values.join(", ")}`);
  return [...notOffered, ...notChosen];
}

function sizeProblems(sku: PrintSku, product: ProdigiProduct): string[] {
  const { width, height } = PRINT_PRODUCTS[sku].pixels;
  const labSizes = product.variants.map(({ printAreaSizes: { default: area } }) =>
    [area.horizontalResolution, area.verticalResolution].sort((a, b) => a - b).join("x"),
  );
  if (labSizes.includes(`${width}x${height}`)) return [];
  return [
    `we send ${width}x${height} pixels, the lab wants ${[...new Set(labSizes)].join(" or ")}`,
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
  return [
    ...attributeProblems(sku, product),
    ...sizeProblems(sku, product),
    ...shippingProblems(product),
  ];
}
