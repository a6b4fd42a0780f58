import { type DOMAttributes, type ReactNode, use, useEffect, useState } from "react";
import { goOnBack } from "@/lib/client/guards/guard-entry";
import { TypedWork } from "@/lib/client/guards/typed-work";
import { useLayer } from "@/lib/client/guards/use-layer";
import { CloseModalContext } from "./modal-context";
import { dialogOnDemand } from "./on-demand";

const DiscardQuestion = dialogOnDemand(async () => (await import("./modal")).DiscardQuestion);

interface PageWork {
  /** For the form's element. */
  watchers: DOMAttributes<HTMLElement>;
  question: ReactNode;
}

/** Asks before a page is left with work in its form. In a dialog, the dialog does that. */
export function usePageWork(isSaved: boolean): PageWork {
  const isInDialog = use(CloseModalContext) !== null;
  const [typed] = useState(() => new TypedWork());
  const [isTouched, setIsTouched] = useState(false);
  const [asked, setAsked] = useState<{ leave(): void } | null>(null);

  const [wasSaved, setWasSaved] = useState(isSaved);
  if (isSaved !== wasSaved) {
    setWasSaved(isSaved);
    if (isSaved) setIsTouched(false);
  }
  useEffect(() => {
    if (isSaved) typed.markSaved();
  }, [isSaved, typed]);

  function discard(leave: () => void): void {
    leave();
    setIsTouched(false);
    setAsked(null);
  }

  useLayer(
    {
      hasWork: () => typed.exists(),
      onBack: () => (typed.exists() ? setAsked({ leave: goOnBack }) : discard(goOnBack)),
      onLink: (leave) => setAsked({ leave }),
    },
    isTouched && !isInDialog,
  );

  return {
    watchers: {
      onFocus: typed.onFocus,
      onChange(event) {
        typed.onChange(event);
        setIsTouched(typed.exists());
      },
    },
    question: asked && (
      <DiscardQuestion onClose={() => setAsked(null)} onDiscard={() => discard(asked.leave)} />
    ),
  };
}
