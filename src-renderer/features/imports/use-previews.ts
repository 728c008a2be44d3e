import { hashKey, keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { FilePreview, Preview, Question, TableChoices, TableColumn } from '#shared/domain/imports.ts';
import { call, keyOf } from '#renderer/data/queries.ts';
import { useDebounced } from '#renderer/ui/hooks/use-debounced.ts';
import { namesOf, withFiles, type ChosenFile } from './session.ts';

const TYPING_PAUSE = 300;
const NO_CHOICES: TableChoices = { corrections: {} };

export interface ReadFile {
  id: string;
  file: File;
  /** As the answers have it. While they are refused, as it was before any. */
  preview: Preview | null;
  refusal: string | null;
}

export interface Previews {
  files: ReadFile[];
  /** Answered or not, each once. */
  questions: Question[];
  /** Of all the files, each name once. */
  columns: TableColumn[];
  /** False while what is shown trails the files or the answers. */
  isCurrent: boolean;
  error: Error | null;
  retry: () => void;
}

function useFilePreviews(
  chosen: readonly ChosenFile[],
  choices: TableChoices,
): UseQueryResult<FilePreview[]> {
  const usable = chosen.filter(({ refusal }) => refusal === null);
  const input = { files: namesOf(usable), choices };
  return useQuery({
    queryKey: keyOf('imports.preview', input),
    queryFn: () => (usable.length === 0 ? [] : withFiles(() => call('imports.preview', input))),
    enabled: usable.every(({ isSent }) => isSent),
    placeholderData: keepPreviousData,
  });
}

/** The files are also read with no answers, so that a question or a column stays when an answer is refused. */
export function usePreviews(chosen: readonly ChosenFile[], choices: TableChoices): Previews {
  const typed = hashKey([choices]);
  const settled = useDebounced(typed, TYPING_PAUSE);
  const plain = useFilePreviews(chosen, NO_CHOICES);
  const answered = useFilePreviews(chosen, (JSON.parse(settled) as [TableChoices])[0]);
  const byId = ({ data = [] }: typeof plain): Map<string, FilePreview> =>
    new Map(data.map((each) => [each.id, each]));
  const [before, after] = [byId(plain), byId(answered)];

  const files = chosen.map(({ id, file, refusal }) => ({
    id,
    file,
    preview: after.get(id)?.preview ?? before.get(id)?.preview ?? null,
    refusal: refusal ?? after.get(id)?.refusal ?? null,
  }));
  const asked = files.flatMap(({ id, preview }) => [
    ...(before.get(id)?.preview?.questions ?? []),
    ...(preview?.questions ?? []),
  ]);
  return {
    files,
    questions: firstOfEach(asked, ({ about }) => about),
    columns: firstOfEach(
      files.flatMap(({ preview }) => preview?.columns ?? []),
      ({ name }) => name,
    ),
    isCurrent: typed === settled && answered.isSuccess && !answered.isPlaceholderData,
    error: answered.error,
    retry: () => void Promise.all([plain.refetch(), answered.refetch()]),
  };
}

function firstOfEach<T>(items: readonly T[], keyOfItem: (item: T) => string): T[] {
  return [...Map.groupBy(items, keyOfItem).values()].flatMap((alike) => alike.slice(0, 1));
}
