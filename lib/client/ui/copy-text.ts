import { toast } from "./toast";

/** `name` is what the text is, such as "Link". */
export async function copyText(text: string, name: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast.success(`${name} copied`);
  } catch {
    toast.error(
      `Your browser did not let us copy. Please select the ${name.toLowerCase()} and copy it.`,
    );
  }
}

export const copyLink = (url: string): Promise<void> => copyText(url, "Link");
