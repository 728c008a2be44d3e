import { z } from 'zod';
import { kioskSettingsSchema, kioskStateSchema } from '../../domain/kiosk.ts';
import { savedFileSchema } from '../../domain/model.ts';

const nothing = z.undefined();
/** The handler checks it, to say what is wrong in a user's words. */
const pin = z.object({ pin: z.string().max(100) });

export const kioskCalls = {
  'kiosk.state': { input: nothing, output: kioskStateSchema },
  'kiosk.save': { input: kioskSettingsSchema, output: z.void() },
  'kiosk.setPin': { input: pin, output: z.void() },
  /** Fails for a wrong PIN, before `retryAt`, and when there is no PIN. */
  'kiosk.unlock': { input: pin, output: z.void() },
  'kiosk.lock': { input: nothing, output: z.void() },
  /** Starts the desktop app again as a kiosk. It needs a PIN. */
  'kiosk.start': { input: nothing, output: z.void() },
  'kiosk.exit': { input: nothing, output: z.void() },
  /** The saved settings, with the PIN's hash. Null when the user cancels the save dialog. */
  'kiosk.export': { input: nothing, output: savedFileSchema.nullable() },
  /** Saves what an exported file holds. A file with no PIN leaves this computer's. */
  'kiosk.import': { input: z.object({ base64: z.string() }), output: z.void() },
  /** The shell reloads a kiosk's page when these stop. */
  'kiosk.heartbeat': { input: nothing, output: z.void() },
} as const;
