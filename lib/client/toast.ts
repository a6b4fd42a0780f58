function show(kind: "success" | "error", message: string): void {
  import("sonner").then(
    (sonner) => sonner.toast[kind](message),
    // The connection dropped before the code arrived, and the customer must still be told.
    () => alert(message),
  );
}

/** Short messages at the foot of the screen. Their code is fetched once the page has started. */
export const toast = {
  success: (message: string): void => show("success", message),
  error: (message: string): void => show("error", message),
};
