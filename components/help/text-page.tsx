import type { ReactElement } from "react";
import { PageHeading } from "@/components/ui/page-states";
import { TextLink } from "@/components/ui/text-link";

/** Each section is a heading and its paragraphs. A false paragraph is left out. */
export type Sections = Record<string, (string | false | null)[]>;

export function TextPage({ title, sections }: { title: string; sections: Sections }): ReactElement {
  return (
    <article>
      <PageHeading title={title} />
      <div className="space-y-7">
        {Object.entries(sections).map(([heading, paragraphs]) => (
          <section key={heading} className="space-y-2">
            <h2 className="text-2xl">{heading}</h2>
            {paragraphs.map(
              (text) =>
                text && (
                  <p key={text} className="text-lg">
                    {text}
                  </p>
                ),
            )}
          </section>
        ))}
        <p className="text-lg">
          Anything else? <TextLink href="/support">Write to us</TextLink>.
        </p>
      </div>
    </article>
  );
}
