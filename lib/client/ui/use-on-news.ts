import { useEffect, useEffectEvent, useRef } from "react";

/**
 * Calls `onNews` when `news` changes to something. What was there when the page opened, or came
 * with another `subject`, is no news.
 */
export function useOnNews(
  subject: string,
  news: string | undefined,
  onNews: (earlier: string | undefined) => void,
): void {
  const seen = useRef({ subject, news });
  const tell = useEffectEvent(onNews);
  useEffect(() => {
    const earlier = seen.current;
    seen.current = { subject, news };
    if (news && earlier.subject === subject && earlier.news !== news) tell(earlier.news);
  }, [subject, news]);
}
