import { homedir } from 'node:os';
import { join } from 'node:path';
import { app } from 'electron';

export function downloadsFolder(): string {
  try {
    return app.getPath('downloads');
  } catch {
    // Windows has no answer once the folder has been moved to a drive that is gone.
    return join(homedir(), 'Downloads');
  }
}
