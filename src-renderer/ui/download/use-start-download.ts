import { keepPreviousData, useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { BLANK_REQUEST } from '#shared/domain/downloads.ts';
import { ROUTES } from '#shared/domain/routes.ts';
import { call, useCall } from '#renderer/data/queries.ts';
import type { FolderFieldProps } from './folder-field.tsx';

interface StartDownload {
  folderField: FolderFieldProps;
  /** The command line that would do the same as `request`. */
  command: string;
  start: () => void;
  isStarting: boolean;
  failure: string | null;
}

/** Settles the folder, queues a job, and leads to the Downloads screen. */
export function useStartDownload(
  queue: () => Promise<unknown>,
  onQueued: () => void,
  request = BLANK_REQUEST,
): StartDownload {
  const [navigate, { pathname }] = [useNavigate(), useLocation()];
  const [typed, onType] = useState<string | null>(null);
  const preview = useCall('downloads.preview', request, { placeholderData: keepPreviousData });
  const { folder = '', command = '' } = preview.data ?? {};
  const { mutate, isPending, error } = useMutation({
    mutationFn: async () => {
      if (typed !== null) await call('downloads.chooseFolder', { typed });
      await queue();
    },
    onSuccess: () => {
      onQueued();
      return navigate(ROUTES.downloads, { replace: pathname === ROUTES.downloads });
    },
  });
  return {
    folderField: { folder: preview.isPending ? null : folder, typed, onType },
    command,
    start: () => mutate(),
    isStarting: isPending,
    failure: error?.message ?? null,
  };
}
