import { createContext } from "react";

/** Closes the dialog around, after asking about unsaved work. Null outside a dialog. */
export const CloseModalContext = createContext<(() => void) | null>(null);
