import { zodResolver } from "@hookform/resolvers/zod";
import type { FormEvent } from "react";
import {
  type DefaultValues,
  type FieldValues,
  type Path,
  type PathValue,
  type Resolver,
  useForm,
  type UseFormRegisterReturn,
} from "react-hook-form";
import type { z } from "zod";
import { messageOf } from "@/lib/domain/errors";

/** The props for one field. */
export type FieldBinding = UseFormRegisterReturn & { error?: string };

export interface ApiForm<Input extends FieldValues> {
  field(name: Path<Input>): FieldBinding;
  onSubmit(event: FormEvent): void;
  values(): Input;
  set<Name extends Path<Input>>(name: Name, value: PathValue<Input, Name>): void;
  error?: string;
  isSubmitting: boolean;
  isDone: boolean;
}

/** As a function, it is fetched at the first submit, which keeps zod off a page that must open fast. */
type Schema<Input, Output> = z.ZodType<Output, Input> | (() => Promise<z.ZodType<Output, Input>>);

function resolverOf<Input extends FieldValues, Output extends FieldValues>(
  schema: Schema<Input, Output>,
): Resolver<Input, unknown, Output> {
  if (typeof schema !== "function") return zodResolver(schema);
  return async (values, ...rest) => {
    const loaded = await schema().catch(() => null);
    // The server checks everything again, so the form can go without.
    return loaded
      ? zodResolver(loaded)(values, ...rest)
      : { values: values as FieldValues as Output, errors: {} };
  };
}

interface ApiFormOptions<Input, Output> {
  schema: Schema<Input, Output>;
  submit(values: Output): Promise<unknown>;
  /** Shown when an error has no message of its own. */
  failure: string;
  defaultValues?: DefaultValues<Input>;
}

/** A form that checks with the server's own schema, and keeps what was typed when it is refused. */
export function useApiForm<Input extends FieldValues, Output extends FieldValues>({
  schema,
  submit,
  failure,
  defaultValues,
}: ApiFormOptions<Input, Output>): ApiForm<Input> {
  const form = useForm<Input, unknown, Output>({
    resolver: resolverOf(schema),
    defaultValues,
    reValidateMode: "onSubmit",
  });
  const { errors, isSubmitting, isSubmitSuccessful } = form.formState;

  return {
    field: (name) => ({
      ...form.register(name, { onChange: () => form.clearErrors(name) }),
      error: form.getFieldState(name, form.formState).error?.message,
    }),
    onSubmit: form.handleSubmit(async (values) => {
      await submit(values).catch((error: unknown) =>
        form.setError("root", { message: messageOf(error, failure) }),
      );
    }),
    values: () => form.getValues(),
    set: (name, value) => form.setValue(name, value),
    error: errors.root?.message,
    isSubmitting,
    isDone: isSubmitSuccessful,
  };
}
