import { z } from "zod";

export const captionReply = z.object({
  title: z.string(),
  people: z.array(z.string()),
  place: z.string(),
  date: z.string().describe('In the family\'s own words, such as "about 1930"'),
  story: z.string(),
});
