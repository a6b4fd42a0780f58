import { type RefObject, useEffect, useRef } from "react";

/**
 * Brings an element into view when `news` changes to something, as after a tap far down the page.
 * What was there when the page opened, or came with another `subject`, stays where it is.
 */
export function useReveal<Element extends HTMLElement>(
  subject: string,
  news: string | undefined,
): RefObject<Element | null> {
  const element = useRef<Element>(null);
  const seen = useRef({ subject, news });
  useEffect(() => {
    if (news && seen.current.subject === subject && seen.current.news !== news)
      element.current?.scrollIntoView({ block: "nearest" });
    seen.current = { subject, news };
  }, [subject, news]);
  return element;
}
