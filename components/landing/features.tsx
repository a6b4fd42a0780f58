import type { ReactElement } from "react";
import { formatCents } from "@/lib/domain/money/money";
import { cheapestPrint, type PriceList, printsOnSale } from "@/lib/domain/money/price-list";
import { MODE_PLANS } from "@/lib/domain/money/pricing";
import { Feature } from "./feature";
import { AlbumPage, FramedPrint } from "./gift-pictures";
import { COLOUR_EXAMPLE, type Showcase } from "./showcase";
import { SideBySide } from "./side-by-side";

const ARTIST_STEPS = [
  "Send the photo, and say what matters to you.",
  `An artist mends it in ${MODE_PLANS.human.processingTime}.`,
  "See the proof, and pay only if you like it.",
];

function ArtistSteps(): ReactElement {
  return (
    <ol className="card space-y-4 lg:text-lg">
      {ARTIST_STEPS.map((step, index) => (
        <li key={step} className="flex items-center gap-4">
          <span className="bg-brand-soft text-brand grid size-10 shrink-0 place-items-center rounded-full font-serif text-xl">
            {index + 1}
          </span>
          {step}
        </li>
      ))}
    </ol>
  );
}

interface FeaturesProps {
  showcase: Showcase;
  prices: PriceList;
  addsColour: boolean;
}

/** Only what this shop really offers is shown. */
export function Features({ showcase, prices, addsColour }: FeaturesProps): ReactElement {
  const { opening, mayCropOpening, faces, album, albumCaption } = showcase;
  const [frame] = printsOnSale(prices, "framed");
  const framePrice = cheapestPrint(prices, "framed");
  return (
    <div className="space-y-14 lg:space-y-24">
      <Feature
        title="Still the face you know"
        picture={
          faces.length > 0 && faces.map((face) => <SideBySide key={face.after.src} {...face} />)
        }
      >
        <p>
          We mend the cracks and bring back what has faded. We do not redraw faces, so the eyes and
          the smile stay their own. Where we had to guess, we show you.
        </p>
      </Feature>
      {addsColour && (
        <Feature title="In color, if you like" picture={<SideBySide {...COLOUR_EXAMPLE} />}>
          <p>
            A black-and-white photo also comes in color, at no extra price. The colors are a guess,
            so you can change them, and you keep both versions.
          </p>
        </Feature>
      )}
      {framePrice !== null && (
        <Feature
          title="Framed, and sent as a gift"
          picture={<FramedPrint picture={opening.after} sku={frame.sku} mayCrop={mayCropOpening} />}
        >
          <p>
            Choose a frame, add a few words, and we send it to their door. Framed prints start at{" "}
            {formatCents(framePrice)}.
          </p>
        </Feature>
      )}
      <Feature
        title="An album for the whole family"
        picture={<AlbumPage pictures={album} caption={albumCaption} />}
      >
        <p>
          Write down who is in each photo, and share them all with one link. Relatives can suggest
          the names and stories that only they remember.
        </p>
      </Feature>
      <Feature title="An artist for the hard ones" picture={<ArtistSteps />}>
        <p>
          A missing piece or heavy damage needs a person. If our AI falls short, you see it before
          you pay, and you can hand it to an artist.
        </p>
      </Feature>
    </div>
  );
}
