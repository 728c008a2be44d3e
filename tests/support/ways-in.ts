// A child process with a real core, which takes something in when its parent asks and says how that went.
import { equal } from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unwrap } from '#shared/domain/errors.ts';
import { servicesSchema, SOURCE_SERVICES } from '#shared/domain/label.ts';
import { openCore } from '#core/app/core.ts';
import { createDispatch } from '#core/app/dispatch.ts';
import { WindowSizer } from '#core/clients/erddap/window-sizer.ts';
import { createMemorySecrets } from '#core/clients/identity/secret-store.ts';
import { DataPackage } from '#core/export/data-package.ts';
import { readMoments } from '#core/export/renewal/read-moments.ts';
import { reproduce } from '#core/features/analysis/bundle/reproduce.ts';
import { restore } from '#core/features/backup/restore.ts';
import { fetchCounts } from '#core/features/datasets/catalog-client.ts';
import { parseFlowImage } from '#core/features/forecast/formats/flow-image.ts';
import { createDownload } from '#core/features/forecast/sources/download.ts';
import { createSources } from '#core/features/forecast/sources/sources.ts';
import { importFiles } from '#core/features/imports/import-files.ts';
import { KioskFile } from '#core/features/kiosk/settings-file.ts';
import { fetchAlerts } from '#core/features/warnings/service.ts';
import { loadLabel } from '#core/model/label/load-label.ts';
import { demoIdentityProvider } from '#main/demo/identity/routes.ts';
import { question } from './bundles.ts';

const [origin, folder] = process.argv.slice(2);
const names = ['erddap', 'geoportal', 'ofs', 'geomet', 'forecastFiles', 'webcams', 'bathymetry', 'pictures'];
const services = Object.fromEntries(
  ['api', ...names, ...SOURCE_SERVICES].map((name) => [name, `${origin}/${name}`]),
);
const core = openCore({
  folder,
  lockFolder: join(folder, 'locks'),
  launchFlags: [],
  label: {
    ...loadLabel(),
    features: Object.fromEntries(Object.keys(loadLabel().features).map((name) => [name, true])),
    services: servicesSchema.parse(services),
  },
  identityProvider: { ...demoIdentityProvider(origin), flow: 'password' },
  isSimulated: false,
  fetch,
  clock: Date.now,
  emit() {},
  secrets: createMemorySecrets(),
});
const dispatch = createDispatch(core, { showActivity() {} });
const call = async (name, input?) => unwrap(await dispatch(name, input));
const access = { priority: 'bulk', signal: core.signal };
const sources = createSources(core.label, core);
const forecast = (name, field) => sources[name].read('leofs', { field, time: 0, run: 0 });

/** For what is logged or noted, since it fails nothing. */
async function complaintOf(work) {
  const [{ report }, { warn }, heard] = [core, core.log, []];
  core.report = (error) => (heard.push(error), report(error));
  core.log.warn = (message) => heard.push(new Error(message));
  await work().finally(() => ([core.report, core.log.warn] = [report, warn]));
  throw heard[0];
}

async function failureOf(sourceId) {
  const { failures } = await core.syncer.sync({ force: true, sourceId });
  throw new Error(failures.find(({ source }) => source === sourceId)?.message);
}

const load = (name) => importFiles(core, { name }, [{ path: join(folder, name), name, choices: {} }]);
const analyze = (changes) => call('analyze.run', { request: question(changes), ticket: 't' });

/** Its block only claims to be so large, since the limit is checked before any is read. */
async function analyzeHuge() {
  const { platformKey } = await load('record.csv');
  core.storage.databases[0].exec('UPDATE blocks SET count = 25000001');
  return analyze({ platformKey });
}

/** Saves every series of a file as one workspace, and draws it. */
async function plotAll() {
  const { platformKey } = await load('workspace.csv');
  const series = core.catalog.series(platformKey).map(({ name }) => ({ platformKey, name }));
  const plot = { series, period: { from: '2015-01-01', to: '2015-12-31' } };
  await call('workspaces.save', { name: 'All', plot });
  const { lines } = await call('plot.read', { ...plot, columns: 2000 });
  equal(lines.length, 200);
}

function reproduceWith(name) {
  writeFileSync(join(folder, 'SHA256SUMS'), `${'0'.repeat(64)}  ${name}\n`);
  return reproduce(folder, core.signal);
}

const WAYS = {
  API: () => core.portal.parameters(),
  'archive info': () => core.erddap.info('obs_1', access, { wasSeen: true }),
  'archive rows': () =>
    core.erddap.window('obs_1', ['time'], { start: 0, end: 3_600_000 }, new WindowSizer(), access),
  catalog: () => fetchCounts(core),
  OPeNDAP: () => forecast('ofs', 'temperature'),
  GeoTIFF: () => forecast('geomet', 'wind'),
  Geobuf: () => forecast('forecastFiles', 'temperature'),
  'flow image': () =>
    createDownload(
      core,
      'forecast store',
      [],
    )(services.forecastFiles, (bytes) => parseFlowImage(bytes, {}, [0, 0, 1, 1])),
  tile: () => call('bathymetry.tile', { z: 1, x: 0, y: 0 }),
  picture: () => complaintOf(() => call('platforms.picture', { platformKey: 'obs_1' })),
  webcam: () => call('webcam.get', { platformKey: 'obs_1' }),
  'identity provider': () => core.identity.signIn({ username: 'a', password: 'b' }),
  gauges: () => failureOf('coops'),
  NDBC: () => failureOf('ndbc'),
  GLERL: () => failureOf('glerl'),
  warnings: () => fetchAlerts(core.nws),
  'added dataset': () => call('sources.add', { name: 'lab', address: `${origin}/erddap/tabledap/net.html` }),
  'dropped files': () => call('imports.preview', { files: Array(5001).fill({}) }),
  chart: () =>
    call('workspaces.save', {
      name: 'A',
      plot: { period: '7d', series: Array(5001).fill({ platformKey: 'obs_1', name: 'a' }) },
    }),
  exclusions: () => call('exclusions.import', { name: 'a.csv', base64: 'A'.repeat(2 ** 23 + 4) }),
  'exclusions.csv': () =>
    call('exclusions.import', {
      name: 'a.csv',
      base64: readFileSync(join(folder, 'exclusions.csv'), 'base64'),
    }),
  'workspace.csv': plotAll,
  hypsography: () =>
    analyze({ kind: 'stratification', files: { hypsography: { name: 'a', text: ' '.repeat(2 ** 20 + 1) } } }),
  'log.csv': () => load('log.csv'),
  'log.xlsx': () => load('log.xlsx'),
  'record.csv': analyzeHuge,
  'download.csv': () => Array.fromAsync(readMoments([join(folder, 'download.csv')], 'csv', 'obs_1')),
  'result.txt': () => reproduceWith('result.txt'),
  'bundle.json': () => reproduceWith('bundle.json'),
  'a.seiche-backup': () => restore(core, join(folder, 'a.seiche-backup')),
  'label.json': () => loadLabel(join(folder, 'label.json')),
  'kiosk.json': () => Promise.reject(new Error(new KioskFile(folder, core.log).read().notice)),
  'datapackage.json': () => new DataPackage(folder).refresh(),
};

process.on('message', async (way) => {
  const start = performance.now();
  const said = await new Promise((resolve) => resolve(WAYS[way]())).then(
    () => 'accepted',
    (error) => `${error?.message} ${error?.cause ?? ''}`,
  );
  process.send({ said, time: performance.now() - start, peakBytes: process.resourceUsage().maxRSS * 1024 });
});
await core.syncer.sync({ force: true, sourceId: 'glos' });
process.send('ready');
