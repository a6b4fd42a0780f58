import { z } from "zod";

/** Adds the "type it again" field, which only forms have, to a schema with a password. */
export function withConfirmation<Shape extends z.ZodRawShape>(
  schema: z.ZodObject<Shape>,
  passwordName: keyof Shape & string,
) {
  return schema
    .extend({ confirmPassword: z.string() })
    .refine((values: Record<string, unknown>) => values[passwordName] === values.confirmPassword, {
      path: ["confirmPassword"],
      message: "Passwords do not match",
    });
}
