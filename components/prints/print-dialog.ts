import { dialogOnDemand } from "@/components/ui/on-demand";

export const PrintModal = dialogOnDemand(async () => (await import("./print-modal")).PrintModal);
