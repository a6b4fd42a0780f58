import type { Need } from "@/lib/domain/selection/needs";

export const NEED_TEXTS: Record<Need, { title: string; hint: string }> = {
  finished: { title: "Finished", hint: "Tap a photo for a closer look." },
  negative: {
    title: "Perhaps negatives",
    hint: "Please open each, and tell us whether it is one.",
  },
  unchanged: { title: "Hardly changed", hint: "We found little to mend, so look before you buy." },
  help: { title: "Needing more help", hint: "Part of each is missing or badly worn." },
  copy: { title: "Copies", hint: "Each looks like an earlier photo, so you may not want both." },
  rebuilding: { title: "Being rebuilt", hint: "You may leave, and the work goes on." },
  artist: { title: "With an artist", hint: "Each has a link to its proof, once that is ready." },
  working: { title: "Still being restored", hint: "Each moves up as soon as it is done." },
  failed: { title: "Not restored", hint: "You have not been charged for these." },
  paid: { title: "Bought", hint: "These are yours to save and print." },
};
