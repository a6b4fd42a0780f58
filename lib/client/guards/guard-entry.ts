/*
 * Catches the browser's Back. While it is wanted, the page has two history entries with the same
 * address: its own, called the base, and the guard on top. Back lands on the base, and the guard is
 * regained by going forward, since Chrome's Back skips entries that were pushed without a tap.
 *
 * Next must see none of these steps: it drops a navigation under way at every `popstate`.
 */

interface Entry {
  state: object | null;
  url: string;
}

interface Guard {
  id: number;
  /** What the page last wrote to its entry, which the base gets when the guard goes. */
  page: Entry;
  place: "guard" | "base" | "earlier";
}

export interface GuardOwner {
  isWanted(): boolean;
  onBack(): void;
  /** Back went past the base, by a second press or from its menu. False brings her here again. */
  letsPass(): boolean;
}

type Write = (state: object | null, unused: string, url?: string | URL | null) => void;

/** A browser may drop a step without a word, and Next's writes cannot wait for it for ever. */
const STEP_TIMEOUT = 3000;

let owner: GuardOwner;
let browser: { push: Write; replace: Write };
let guard: Guard | null = null;
let step: ReturnType<typeof setTimeout> | null = null;
/** A write during a step would land on the wrong entry. */
let waitingWrites: (() => void)[] = [];
/** Another page is on its way. A step would cancel a full load, and cost a link its tap. */
let isLeaving = false;
let goesOnBack = false;
/** A step restores its entry's scroll position, but the page must not move. */
let scrollTop: number | null = null;

const marked = (state: object | null, marks: { guardId?: number; baseId?: number }): object => ({
  ...state,
  guardId: marks.guardId,
  baseId: marks.baseId,
});

function go(delta: 1 | -1): void {
  step = setTimeout(() => {
    step = null;
    guard = null;
    settle();
  }, STEP_TIMEOUT);
  history.go(delta);
}

function raise(): void {
  const page = { state: history.state, url: location.href };
  guard = { id: Math.random(), page, place: "guard" };
  browser.replace(marked(page.state, { baseId: guard.id }), "");
  browser.push(marked(page.state, { guardId: guard.id }), "");
}

function release({ page }: Guard): void {
  guard = null;
  browser.replace(marked(page.state, {}), "", page.url);
  if (goesOnBack) history.back();
  goesOnBack = false;
}

/** Brings the history one step nearer to what is wanted. The end of each step calls it again. */
function settle(): void {
  if (step !== null || isLeaving) return;
  if (guard && guard.place !== "guard") {
    if (guard.place === "earlier" || owner.isWanted()) return go(1);
    release(guard);
  }
  waitingWrites.splice(0).forEach((write) => write());
  if (!guard && owner.isWanted()) raise();
  else if (guard && !owner.isWanted()) {
    scrollTop = scrollY;
    go(-1);
  }
}

/** Waits a moment, so that a dialog that replaces another takes over its guard. */
export function settleGuard(): void {
  setTimeout(settle);
}

/** Does what the last Back was kept from doing, once the guard is no longer wanted. */
export function goOnBack(): void {
  goesOnBack = true;
}

/** Keeps the guard for the coming page to replace, or until she does something else here. */
export function expectPage(): void {
  isLeaving = true;
}

/** A full page load that takes the guard's place. */
export function loadDocument(url: string, { replacesPage = false } = {}): void {
  expectPage();
  if (replacesPage || guard?.place === "guard") location.replace(url);
  else location.assign(url);
}

function keepScroll(): void {
  const top = scrollTop;
  scrollTop = null;
  if (top !== null) requestAnimationFrame(() => scrollTo({ top, behavior: "instant" }));
}

function onPopState(event: PopStateEvent): void {
  const wasOurs = step !== null;
  const wasLeaving = isLeaving;
  if (step !== null) clearTimeout(step);
  step = null;
  isLeaving = false;
  settleGuard();

  if (!guard) {
    // Forward, to a guard that has served.
    if (!event.state?.guardId) return;
    event.stopImmediatePropagation();
    return go(-1);
  }
  // A plain link to a place on this page has made an entry of its own.
  if (event.state === null) {
    guard = null;
    return;
  }

  const { guardId, baseId } = event.state;
  guard.place = guardId === guard.id ? "guard" : baseId === guard.id ? "base" : "earlier";
  if (guard.place === "earlier" && owner.letsPass()) {
    guard = null;
    waitingWrites = [];
    scrollTop = null;
    return;
  }
  event.stopImmediatePropagation();
  if (wasOurs || guard.place === "guard") return keepScroll();
  if (wasLeaving && !owner.isWanted()) goOnBack();
  owner.onBack();
}

function writeEntry(kind: "push" | "replace", entry: Entry): void {
  if (entry.url !== location.href) stay();
  if (step !== null || (guard && guard.place !== "guard")) {
    if (new URL(entry.url).pathname !== location.pathname) scrollTop = 0;
    waitingWrites.push(() => writeEntry(kind, entry));
  } else if (guard && kind === "replace") {
    guard.page = entry;
    browser.replace(marked(entry.state, { guardId: guard.id }), "", entry.url);
  } else {
    // The next page takes the guard's place.
    browser[guard ? "replace" : kind](marked(entry.state, {}), "", entry.url);
    guard = null;
    settleGuard();
  }
}

function intercept(kind: "push" | "replace"): Write {
  return (state, _, url) =>
    writeEntry(kind, { state, url: new URL(url ?? location.href, location.href).href });
}

function stay(): void {
  if (!isLeaving) return;
  isLeaving = false;
  settleGuard();
}

/** Runs before Next wraps the same two methods, so that its writes pass through here. */
export function installGuard(by: GuardOwner): void {
  if (browser) return;
  owner = by;
  browser = { push: history.pushState.bind(history), replace: history.replaceState.bind(history) };
  history.pushState = intercept("push");
  history.replaceState = intercept("replace");
  addEventListener("popstate", onPopState, { capture: true });
  addEventListener("beforeunload", expectPage);
  for (const sign of ["pointerdown", "keydown", "pageshow"]) addEventListener(sign, stay, true);

  // The page was reloaded, or left for another site, while it had a guard.
  const id = history.state?.guardId;
  if (id) guard = { id, page: { state: history.state, url: location.href }, place: "guard" };
  settleGuard();
}
