import { expectPage, installGuard, settleGuard } from "./guard-entry";

/** What Back must deal with before it leaves the page: a dialog, or a form with work in it. */
export interface Layer {
  onBack(): void;
  hasWork?(): boolean;
  /** Asks about the work before a link is followed. `follow` is for when she discards it. */
  onLink?(follow: () => void): void;
}

/** The newest is last. */
let layers: Layer[] = [];
let isFollowing = false;

const layerWithWork = (): Layer | undefined => layers.findLast((layer) => layer.hasWork?.());

export function hasUnsavedWork(): boolean {
  return layerWithWork() !== undefined;
}

/** Returns the function that removes it. */
export function addLayer(layer: Layer): () => void {
  layers.push(layer);
  settleGuard();
  return () => {
    layers = layers.filter((other) => other !== layer);
    settleGuard();
  };
}

/** For when the page is left on purpose, with nothing to ask about. */
export function dropLayers(): void {
  layers = [];
}

function leavesPage(link: HTMLAnchorElement, click: MouseEvent): boolean {
  const opensElsewhere = click.ctrlKey || click.metaKey || click.shiftKey || link.target !== "";
  const isThisPage = link.href.split("#")[0] === location.href.split("#")[0];
  const isPage = link.protocol.startsWith("http") && !link.hasAttribute("download");
  return isPage && !isThisPage && !opensElsewhere;
}

function askBeforeLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (!link || layers.length === 0 || !leavesPage(link, event)) return;
  const layer = layerWithWork();
  if (!layer || isFollowing) return expectPage();
  event.preventDefault();
  event.stopPropagation();
  layer.onLink?.(() => {
    isFollowing = true;
    if (link.isConnected) link.click();
    // A menu's links go when the menu closes.
    else location.assign(link.href);
    isFollowing = false;
  });
}

function askBeforeUnload(event: BeforeUnloadEvent): void {
  if (!isFollowing && layerWithWork()) event.preventDefault();
}

/** Makes Back, links, a reload and a closed tab heed the layers. Returns a stop function. */
export function guardLayers(): () => void {
  installGuard({
    isWanted: () => layers.length > 0,
    onBack: () => layers.at(-1)?.onBack(),
    letsPass() {
      if (layerWithWork()) return false;
      for (const layer of layers.splice(0).reverse()) layer.onBack();
      return true;
    },
  });
  addEventListener("click", askBeforeLink, { capture: true });
  addEventListener("beforeunload", askBeforeUnload);
  return () => {
    removeEventListener("click", askBeforeLink, { capture: true });
    removeEventListener("beforeunload", askBeforeUnload);
  };
}
