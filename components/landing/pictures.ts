import type { ShopExample } from "@/lib/domain/replies/shop";
import { shopPictureUrl } from "@/lib/domain/shop/shop";
import type { Size } from "@/lib/domain/size";

/** The attributes of an `<img>`. */
export interface Picture extends Size {
  src: string;
  srcSet?: string;
  alt: string;
}

export interface Comparison {
  before: Picture;
  after: Picture;
  caption: string;
}

/** `size` is the large copy's. The small one is half as wide. */
export function inTwoSizes(small: string, large: string, size: Size, alt: string): Picture {
  const { width, height } = size;
  const srcSet = `${small} ${Math.round(width / 2)}w, ${large} ${width}w`;
  return { src: large, srcSet, width, height, alt };
}

export function comparisonOf(example: ShopExample): Comparison {
  const side = (name: "before" | "after", alt: string): Picture =>
    inTwoSizes(
      shopPictureUrl(example.id, `${name}-small.webp`),
      shopPictureUrl(example.id, `${name}.webp`),
      example,
      alt,
    );
  return {
    before: side("before", "An old photo, as it arrived"),
    after: side("after", "The same photo, restored"),
    caption: example.caption,
  };
}
