import type { SavedFile } from '#shared/model.ts';

/** What only the program around the core can do: the desktop shell, or `seiche serve`. */
export interface Host {
  /** Finds a place for a file and has `write` fill it. Null when the user cancels. */
  saveFile(suggestedName: string, write: (path: string) => Promise<void>): Promise<SavedFile | null>;
  /** Shows a file that `saveFile` saved, and no other. */
  revealFile(path: string): Promise<void>;
  /** Starts the core again, on the demo or back on the portal. */
  setDemo(enabled: boolean): Promise<void>;
  readonly canLeaveDemo: boolean;
}
