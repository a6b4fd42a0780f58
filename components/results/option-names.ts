import { type AiOption, OPTION_DETAILS } from "@/lib/domain/restorations";

export const AI_OPTION_NAMES: Record<AiOption, string> = {
  option1: OPTION_DETAILS.option1.name,
  option2: OPTION_DETAILS.option2.name,
  option3: OPTION_DETAILS.option3.name,
};
