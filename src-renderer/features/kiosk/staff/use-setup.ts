import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import type { KioskSettings } from '#shared/domain/kiosk.ts';
import { call, keyOf } from '#renderer/data/queries.ts';
import { checkDraft, type Draft, type Editor } from './draft.ts';

export interface Setup extends Editor {
  /** Null while there are problems. */
  settings: KioskSettings | null;
  /** Null when all is saved. */
  changes: Partial<Draft> | null;
  save: () => Promise<void>;
  /** Whatever uses the settings or leaves the screen begins with this, so that no edit is lost. */
  saveChanges: () => Promise<void>;
  /** Drops the changes, in favor of what is saved now. */
  showSaved: () => Promise<void>;
}

/** The saved settings, with the changes that staff have made since. */
export function useSetup(saved: KioskSettings, firstChanges: Setup['changes'] = null): Setup {
  const client = useQueryClient();
  const [changes, setChanges] = useState(firstChanges);
  const draft = { ...saved, ...changes };
  const { settings, problems } = checkDraft(draft);

  const showSaved = async (): Promise<void> => {
    await client.refetchQueries({ queryKey: keyOf('kiosk.state') });
    setChanges(null);
  };
  const save = async (): Promise<void> => {
    if (!settings) {
      document.querySelector<HTMLElement>('main [aria-invalid=true]')?.focus();
      throw new Error('Correct the marked settings first, or discard your changes.');
    }
    await call('kiosk.save', settings);
    await showSaved();
  };
  return {
    draft,
    problems,
    settings,
    changes,
    change: (more) => setChanges((before) => ({ ...before, ...more })),
    save,
    saveChanges: async () => (changes ? save() : undefined),
    showSaved,
  };
}
