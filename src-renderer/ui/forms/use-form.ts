import { useId, useState, type SubmitEvent } from 'react';
import type { z } from 'zod';
import { hasCode, messageOf } from '#shared/domain/errors.ts';

interface Attempt {
  isBusy: boolean;
  failure: string | null;
  run: (work: () => Promise<unknown>) => void;
}

/** Not a mutation, because the mutation cache would hold on to passwords and codes. */
export function useAttempt(): Attempt {
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);
  const run: Attempt['run'] = (work) => {
    if (isBusy) return;
    setBusy(true);
    setFailure(null);
    work()
      .catch((error: unknown) => setFailure(hasCode(error, 'canceled') ? null : messageOf(error)))
      .finally(() => setBusy(false));
  };
  return { isBusy, failure, run };
}

export interface FormState extends Attempt {
  id: string;
  onSubmit: (event: SubmitEvent<HTMLFormElement>) => void;
}

export interface FieldState {
  name: string;
  value: string;
  problem: string | null;
  onChange: (value: string) => void;
}

/** Text fields that a schema checks on submit, and from then on as they are corrected. */
export function useForm<Values extends Record<string, string>, Checked>(
  schema: z.ZodType<Checked>,
  initial: Values,
  submit: (checked: Checked) => Promise<unknown>,
): FormState & { values: Values; field: (name: keyof Values & string) => FieldState } {
  const [id, attempt] = [useId(), useAttempt()];
  const [values, setValues] = useState(initial);
  const [showsProblems, setShowsProblems] = useState(false);
  const result = schema.safeParse(values);
  const issues = result.error?.issues ?? [];
  return {
    ...attempt,
    id,
    values,
    field: (name) => ({
      name,
      value: values[name] ?? '',
      problem: showsProblems ? (issues.find(({ path }) => path[0] === name)?.message ?? null) : null,
      onChange: (value) => setValues((before) => ({ ...before, [name]: value })),
    }),
    onSubmit: (event) => {
      event.preventDefault();
      setShowsProblems(!result.success);
      if (result.success) {
        attempt.run(() => submit(result.data));
        return;
      }
      const inputs = [...event.currentTarget.querySelectorAll<HTMLInputElement>('input, select, textarea')];
      inputs.find(({ name }) => issues.some(({ path }) => path[0] === name))?.focus();
    },
  };
}
