import { type RefObject, useRef } from "react";
import { useOnNews } from "./use-on-news";

/** Brings an element into view when there is news of its subject, as after a tap far down the page. */
export function useReveal<Element extends HTMLElement>(
  subject: string,
  news: string | undefined,
): RefObject<Element | null> {
  const element = useRef<Element>(null);
  useOnNews(subject, news, () => element.current?.scrollIntoView({ block: "nearest" }));
  return element;
}
