export type OnProgress = (fraction: number) => void;

/** Maps one step's own 0 to 1 onto its part of the whole. */
export function between(onProgress: OnProgress, start: number, end: number): OnProgress {
  return (fraction) => onProgress(start + (end - start) * fraction);
}

/** Passes on only rising whole percents, since a large scan has thousands of tiles. */
export function inWholePercents(onProgress: OnProgress): OnProgress {
  let reported = 0;
  return (fraction) => {
    const percent = Math.floor(fraction * 100);
    if (percent <= reported) return;
    reported = percent;
    onProgress(percent / 100);
  };
}
