import { toast } from "./toast";

export async function copyLink(url: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(url);
    toast.success("Link copied");
  } catch {
    toast.error("Your browser did not let us copy. Please select the link and copy it.");
  }
}
