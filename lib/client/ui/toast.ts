function show(kind: "success" | "error", message: string): void {
  import("sonner").then(
    (sonner) => sonner.toast[kind](message),
    // The connection dropped before the code arrived, and the customer must still be told.
    () => alert(message),
  );
}

/** Stays until `work` has ended. It only reassures, so nothing is lost if its code cannot be fetched. */
function showUntil(work: Promise<unknown>, message: string): void {
  import("sonner").then(
    async (sonner) => {
      const id = sonner.toast.loading(message);
      await Promise.allSettled([work]);
      sonner.toast.dismiss(id);
    },
    () => {},
  );
}

/** Short messages at the foot of the screen. Their code is fetched once the page has started. */
export const toast = {
  success: (message: string): void => show("success", message),
  error: (message: string): void => show("error", message),
  until: showUntil,
};

export function showError(error: Error): void {
  toast.error(error.message);
}
