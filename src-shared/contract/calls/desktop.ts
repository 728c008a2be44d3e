import { z } from 'zod';
import { command, query } from '../call.ts';

const desktopSettingsSchema = z.object({
  /** Closing the window leaves Seiche in the tray. */
  keepsRunning: z.boolean(),
  startsAtLogin: z.boolean(),
});
export type DesktopSettings = z.infer<typeof desktopSettingsSchema>;

const noticeSchema = z.object({
  title: z.string(),
  body: z.string(),
  /** The screen that a click opens. */
  route: z.string(),
});
export type Notice = z.infer<typeof noticeSchema>;

const line = z.object({ text: z.string(), route: z.string() });

/** What the tray shows. */
const glanceSchema = z.object({
  isSimulated: z.boolean(),
  places: z.array(line),
  favorites: z.array(z.object({ name: z.string(), route: z.string(), readings: z.array(line) })),
});
export type Glance = z.infer<typeof glanceSchema>;

/** A proxy, as `host:port`, that wants a user name and password. */
const proxyChallengeSchema = z.object({ proxy: z.string(), wasRefused: z.boolean() });
export type ProxyChallenge = z.infer<typeof proxyChallengeSchema>;

export const proxyLoginSchema = z.object({
  username: z.string().trim().min(1, 'Enter your user name.'),
  password: z.string(),
});
export type ProxyLogin = z.infer<typeof proxyLoginSchema>;

/** The language decides the units until the user does. */
const inLanguage = z.object({ language: z.string() });

/** The shell calls `glance` and `takeNotices`. The page calls the others, which fail in a browser. */
export const desktopCalls = {
  'desktop.settings': query({ output: desktopSettingsSchema, staleOn: ['desktop'] }),
  'desktop.update': command({ input: desktopSettingsSchema.partial() }),
  'proxy.challenge': query({ output: proxyChallengeSchema.nullable(), staleOn: ['desktop'] }),
  'proxy.answer': command({ input: proxyLoginSchema.extend({ proxy: z.string() }) }),
  'desktop.glance': command({ input: inLanguage, output: glanceSchema }),
  /** Each notice is given out only once, whichever process asks. */
  'desktop.takeNotices': command({ input: inLanguage, output: z.array(noticeSchema) }),
};
