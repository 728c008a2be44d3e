import { z } from 'zod';
import { accountStateSchema } from '../domain/account.ts';
import { accountCalls } from './calls/account.ts';
import { analysisCalls } from './calls/analysis.ts';
import { backupCalls } from './calls/backup.ts';
import { datasetCalls } from './calls/datasets.ts';
import { desktopCalls } from './calls/desktop.ts';
import { groupCalls } from './calls/groups.ts';
import { iceCalls } from './calls/ice.ts';
import { kioskCalls } from './calls/kiosk.ts';
import { platformCalls } from './calls/platforms.ts';
import { preferenceCalls } from './calls/preferences.ts';
import { searchCalls } from './calls/search.ts';
import { seriesCalls } from './calls/series.ts';
import { updateCalls } from './calls/updates.ts';
import { usageCalls } from './calls/usage.ts';
import { workspaceCalls } from './calls/workspaces.ts';
import { downloadRequestSchema, holdingSchema, JOB_ACTIONS, listedJobSchema } from '../domain/downloads.ts';
import type { Result } from '../domain/errors.ts';
import { frameRequestSchema, frameSchema } from '../domain/forecast.ts';
import {
  omicsSchema,
  shareImageSchema,
  tileBytesSchema,
  tileSchema,
  trajectoriesSchema,
  webcamMediaSchema,
} from '../domain/map-data.ts';
import { appInfoSchema, savedFileSchema, syncStatusSchema } from '../domain/model.ts';
import { GROUPS } from '../domain/parameter-groups.ts';
import { platformKeySchema } from '../domain/platform-key.ts';
import { plotRequestSchema } from '../domain/plot.ts';

const nothing = z.undefined();
const platformKey = platformKeySchema;
const job = z.object({ id: z.int() });

/** Everything that a screen can ask. A new call is a line here or in `calls/`, and a handler in the core. */
export const calls = {
  ...platformCalls,
  ...seriesCalls,
  ...analysisCalls,
  ...workspaceCalls,
  ...accountCalls,
  ...preferenceCalls,
  ...desktopCalls,
  ...datasetCalls,
  ...searchCalls,
  ...groupCalls,
  ...iceCalls,
  ...usageCalls,
  ...kioskCalls,
  ...updateCalls,
  ...backupCalls,
  'app.info': { input: nothing, output: appInfoSchema },
  'app.setDemo': { input: z.object({ enabled: z.boolean() }), output: z.void() },
  'sync.status': { input: nothing, output: syncStatusSchema },
  'sync.now': { input: nothing, output: syncStatusSchema },
  'export.reveal': { input: z.object({ path: z.string() }), output: z.void() },
  /** Reads the platform's page in the archive, and gives its coverage. Null when it has none. */
  'archive.describe': {
    input: z.object({ platformKey }),
    output: z.object({ first: z.number().nullable(), last: z.number().nullable() }).nullable(),
  },
  /** The user says to go on after a ban. */
  'archive.unblock': { input: nothing, output: z.void() },
  'downloads.parameters': {
    input: downloadRequestSchema.pick({ platformKeys: true, lake: true }),
    output: z.array(z.object({ name: z.string(), title: z.string(), group: z.enum(GROUPS) })),
  },
  'downloads.preview': {
    input: downloadRequestSchema,
    output: z.object({ folder: z.string(), command: z.string() }),
  },
  'downloads.chooseFolder': { input: z.object({ typed: z.string().max(4096).optional() }), output: z.void() },
  'downloads.start': { input: downloadRequestSchema, output: job },
  'downloads.list': {
    input: nothing,
    output: z.object({ jobs: z.array(listedJobSchema), ban: z.string().nullable() }),
  },
  'downloads.control': { input: job.extend({ action: z.enum(JOB_ACTIONS) }), output: z.void() },
  'downloads.clearHistory': { input: nothing, output: z.void() },
  'downloads.reveal': { input: job, output: z.void() },
  'library.list': { input: nothing, output: z.array(holdingSchema) },
  'library.keep': { input: z.object({ platformKey, isKept: z.boolean() }), output: z.void() },
  'library.remove': { input: z.object({ platformKey }), output: z.void() },
  'forecast.frame': { input: frameRequestSchema, output: frameSchema },
  /** Starts saving the frames from this one to the slider's end, in place of any earlier such wish. */
  'forecast.prefetch': { input: frameRequestSchema, output: z.void() },
  /** These two give what the library holds, after asking the portal if that is old. */
  'trajectories.list': { input: nothing, output: trajectoriesSchema },
  'omics.list': { input: nothing, output: omicsSchema },
  'webcam.get': { input: z.object({ platformKey }), output: webcamMediaSchema },
  'bathymetry.tile': { input: tileSchema, output: tileBytesSchema },
  /** Null when the user cancels the save dialog. */
  'share.save': { input: shareImageSchema, output: savedFileSchema.nullable() },
  'share.upload': { input: shareImageSchema, output: z.object({ imageId: z.string() }) },
} as const;

export type CallName = keyof typeof calls;
export type CallInput<N extends CallName> = z.infer<(typeof calls)[N]['input']>;
export type CallOutput<N extends CallName> = z.infer<(typeof calls)[N]['output']>;

const changeSchema = z.enum([
  'platforms',
  'favorites',
  'preferences',
  'downloads',
  'library',
  'workspaces',
  'account',
  'alerts',
  'alertEvents',
  'announcements',
  'desktop',
  'datasets',
  'groups',
  'ice',
  'usage',
  'kiosk',
  'updates',
]);
export type Change = z.infer<typeof changeSchema>;

/** Everything that a screen can be told. */
export const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('sync'), status: syncStatusSchema }),
  z.object({ type: z.literal('changed'), what: changeSchema }),
  /** Nothing that a screen remembers of the last user may be shown again. */
  z.object({ type: z.literal('user-changed'), account: accountStateSchema }),
  z.object({ type: z.literal('observations'), platformKey }),
  z.object({ type: z.literal('plot-progress'), request: plotRequestSchema, fraction: z.number() }),
  /** Events may have been missed: the core was restarted, or the line to it was down. */
  z.object({ type: z.literal('reconnected') }),
  /** Into or out of the demo. Nothing that a screen remembers may be shown again. */
  z.object({ type: z.literal('library-switched') }),
  z.object({ type: z.literal('navigate'), route: z.string() }),
]);
export type AppEvent = z.infer<typeof eventSchema>;

/** The renderer's whole view of the world: IPC in the desktop app, HTTP under `seiche serve`. */
export interface Bridge {
  call(name: CallName, input: unknown): Promise<Result<unknown>>;
  subscribe(listener: (event: AppEvent) => void): () => void;
}
