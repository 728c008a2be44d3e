import type { AppEvent } from '#shared/contract.ts';
import type { Dispatch } from '../core/dispatch.ts';
import type { Settings } from '../launch/settings.ts';

/** What the shell can ask of the core's process. */
export interface CoreSide {
  start: (settings: Settings, canLeaveDemo: boolean) => void;
  dispatch: Dispatch;
  stop: () => Promise<void>;
}

/** What the core's process can ask of the shell. */
export interface ShellSide {
  emit: (event: AppEvent) => void;
  chooseSavePath: (suggestedName: string) => Promise<string | null>;
  revealFile: (path: string) => void;
  setDemo: (enabled: boolean) => void;
}
