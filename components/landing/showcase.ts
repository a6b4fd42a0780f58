import type { StaticImageData } from "next/image";
import type { ShopExample } from "@/lib/domain/replies/shop";
import afterSmall from "@/public/example/after-384.webp";
import afterLarge from "@/public/example/after-768.webp";
import cameraman from "@/public/example/album-cameraman.webp";
import cat from "@/public/example/album-cat.webp";
import beforeSmall from "@/public/example/before-384.webp";
import beforeLarge from "@/public/example/before-768.webp";
import colourAfter from "@/public/example/colour-after.webp";
import colourBefore from "@/public/example/colour-before.webp";
import portrait from "@/public/example/credit.json";
import faceAfter from "@/public/example/face-after.webp";
import faceBefore from "@/public/example/face-before.webp";
import { type Comparison, comparisonOf, inTwoSizes, type Picture } from "./pictures";

/** The pictures of the landing page. */
export interface Showcase {
  opening: Comparison;
  /** The owner's pictures are never cropped, since nobody knows where their faces are. */
  mayCropOpening: boolean;
  faces: Comparison[];
  album: Picture[];
  albumCaption?: string;
}

const ALBUM_SIZE = 3;

function pictureOf({ src, width, height }: StaticImageData, alt: string): Picture {
  return { src, width, height, alt };
}

export const COLOUR_EXAMPLE: Comparison = {
  before: pictureOf(colourBefore, "Grace Hopper in black and white"),
  after: pictureOf(colourAfter, "The same photo, with color added"),
  caption:
    "We turned this photo black and white, and our AI colored it. Grace Hopper: James S. Davis, US Navy, public domain.",
};

const restored = inTwoSizes(afterSmall.src, afterLarge.src, afterLarge, "The portrait, restored");

const BUILT_IN: Showcase = {
  opening: {
    before: inTwoSizes(
      beforeSmall.src,
      beforeLarge.src,
      beforeLarge,
      `${portrait.subject}, cracked and faded`,
    ),
    after: restored,
    caption: "An example with simulated damage",
  },
  mayCropOpening: true,
  faces: [
    {
      before: pictureOf(faceBefore, "Her faded face, with a crack that runs up to one eye"),
      after: pictureOf(faceAfter, "The same face, without the crack"),
      caption: `The crack and the fading are simulated, and the repair is our AI's own. ${portrait.subject}: ${portrait.credit}.`,
    },
  ],
  album: [
    pictureOf(cameraman, "A man at a camera, with color added"),
    restored,
    pictureOf(cat, "A tabby cat"),
  ],
  albumCaption: "Sample photos by Lav Varshney (color added), NASA and Stefan van der Walt.",
};

/** The owner's examples take the place of the built-in ones. */
export function showcaseOf(examples: ShopExample[]): Showcase {
  if (examples.length === 0) return BUILT_IN;
  const comparisons = examples.map(comparisonOf);
  return {
    opening: comparisons[0],
    mayCropOpening: false,
    faces: comparisons.slice(1),
    album: comparisons.slice(0, ALBUM_SIZE).map(({ after }) => after),
  };
}
