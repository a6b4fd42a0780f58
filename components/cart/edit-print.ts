import { dialogOnDemand } from "@/components/ui/on-demand";

export const EditPrint = dialogOnDemand(
  async () => (await import("./edit-print-dialog")).EditPrintDialog,
);
