// Each limit on input, passed by far, in a process that has too little memory to take the input in.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, readdirSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { deflateSync, gzipSync } from 'node:zlib';
import { PbfWriter } from 'pbf';
import { expect, onTestFinished, test } from 'vitest';
import { MAX_EXCLUSION_FILE_BYTES } from '#shared/contract/calls/exclusions.ts';
import { HTTP_PATHS } from '#shared/contract/transport.ts';
import { formatUtc, HOUR, MINUTE } from '#shared/time/time.ts';
import { MEBIBYTE } from '#core/base/limits.ts';
import { listenOnLoopback } from '#main/net/loopback.ts';
import { MAX_WORKSPACE_SERIES } from '#renderer/ui/platform/workspace-query.ts';
import { tempFolder, tinyPortal } from '../../support/core.ts';
import { lzwOf, pngChunk, pngHeader, pngOf, tiffOf } from '../../support/excess.ts';
import { ROOT } from '../../support/files.ts';
import { callServed, seiche, serve } from '../../support/processes.ts';
import { infoRows } from '../../support/tabledap.ts';
import { workbookParts, zipOf } from '../../support/workbook.ts';

const IS_SOAK = process.env.SOAK === '1';
const HEAP_CAP = '--max-old-space-size=128';
/** The cap on the heap does not cover buffers. This is the peak over all cases, garbage included. */
const MOST_RESIDENT = 600 * MEBIBYTE;

const listOf = (count, item) => `[${`${item},`.repeat(count - 1)}${item}]`;
const deep = () => '['.repeat(100_000) + ']'.repeat(100_000);
const long = () => listOf(2_000_000, '{}');
const zeros = (megabytes) => Buffer.alloc(megabytes * MEBIBYTE);
/** Four gigabytes in four megabytes: gzip's members may follow one another. */
const gzipBomb = () => Buffer.concat(Array(4096).fill(gzipSync(zeros(1))));
const tableOf = (columnNames, rows) =>
  `{"table":{"columnNames":${JSON.stringify(columnNames)},"rows":${rows}}}`;

/** These three answer for themselves. Any other input is a body, or a file's content. */
const endless = () => (response) => {
  const chunk = Buffer.alloc(MEBIBYTE, ' ');
  const pour = () => response.write(chunk, (error) => error || pour());
  pour();
};
const packed = () => {
  const bomb = gzipBomb();
  return (response) => response.writeHead(200, { 'content-encoding': 'gzip' }).end(bomb);
};
const announced = () => (response) => response.writeHead(200, { 'content-length': 2 ** 40 }).write(' ');
const fileOf =
  (bytes, start = '') =>
  () =>
  (file) => (writeFileSync(file, start), truncateSync(file, bytes));
const hugeFile = fileOf(1024 * MEBIBYTE);

function geobufOf(writeGeometry, features = 1) {
  const writer = new PbfWriter();
  writer.writeMessage(4, () => {
    for (let i = 0; i < features; i++)
      writer.writeMessage(1, () => writer.writeMessage(1, () => writeGeometry(writer)));
  });
  return writer.finish();
}
const polygonOf = (numbers) => (writer) => {
  writer.writeVarintField(1, 4);
  writer.writePackedSVarint(3, numbers);
};
const emptyPolygons = (writer) => {
  writer.writeVarintField(1, 5);
  writer.writePackedVarint(2, [100_000]);
  writer.writeBytesField(3, zeros(0));
};
const nest = (depth) => (writer) => depth > 0 && writer.writeMessage(4, () => nest(depth - 1)(writer));
const zigzag = () => {
  const feature = (writer) => {
    writer.writeMessage(1, () =>
      polygonOf([-82e6, 40e6, ...Array(70_000).fill([0, 4e6, 0, -4e6]).flat()])(writer),
    );
    writer.writeMessage(13, () => writer.writeVarintField(3, 1));
    writer.writePackedVarint(14, [0, 0]);
  };
  const writer = new PbfWriter();
  writer.writeStringField(1, 'level');
  writer.writeMessage(4, () => writer.writeMessage(1, () => feature(writer)));
  return writer.finish();
};
const growingRuns = () =>
  lzwOf([0, ...Array.from({ length: 3800 }, (_, i) => 258 + i), ...Array(200_000).fill(4057)]);
const columns = (count) =>
  tableOf(['a'], JSON.stringify(['time', ...Array(count).keys()].map((name) => ['variable', String(name)])));
const dods = (response, { url }) =>
  response.end(
    `Dataset {\n Byte Latitude[a = 60000][b = 60000];\n} a;\n${url.includes('?') ? 'Data:\n' : ''}`,
  );

const numbered = (count, textOf) => Array.from({ length: count }, (_, index) => textOf(index));
const STAMP = '2025-06-01T00:00:00Z';
const loggerOf = (count) =>
  `time,${numbered(count, (index) => `t${index}`)}\n${STAMP},${numbered(count, () => 1)}\n`;
const PROBE = `time,Water temperature (C)\n${`${STAMP},9\n`.repeat(30_000)}`;
const SHEET = 'xl/worksheets/sheet1.xml';
const sheetOf = (xml) => zipOf({ ...workbookParts([]), [SHEET]: xml });
/** The zip's list of contents gives its last entry this size, whatever it holds. */
function claiming(bytes, zip) {
  zip.writeUInt32LE(bytes, zip.lastIndexOf('PK\x01\x02') + 24);
  return zip;
}
const network =
  (stations, measurements) =>
  (response, { url }) => {
    const own = Object.fromEntries(numbered(measurements, (index) => [`t${index}`, {}]));
    const info = infoRows(
      { cdm_data_type: 'TimeSeries' },
      { station: { type: 'String', cf_role: 'timeseries_id' }, time: {}, ...own },
    );
    const rows = url.includes('/info/') ? info : numbered(stations, (index) => [`s${index}`]);
    response.end(tableOf(['station'], JSON.stringify(rows)));
  };
const slidesOf = (count, photo) =>
  JSON.stringify({ slides: Array(count).fill({ en: { title: 'A' }, photo }) });

const hourAt = (index) => formatUtc(Date.UTC(2015, 0) + index * HOUR);
const stringOf = (sensors, hours) =>
  [
    `time,${numbered(sensors, (index) => `t${index}`)}`,
    ...numbered(hours, (hour) => `${hourAt(hour)},${numbered(sensors, (index) => (hour + index) % 23)}`),
  ].join('\n');
function mostExclusions() {
  const rowOf = (index) => `obs_1,*,${hourAt(2 * index)},${hourAt(2 * index)},Ice\n`;
  const headings = 'platform,parameter,from_utc,to_utc,reason\n';
  return (
    headings +
    numbered(Math.floor((MAX_EXCLUSION_FILE_BYTES - headings.length) / rowOf(0).length), rowOf).join('')
  );
}

const TOO_DEEP = /nested too deeply \(over 64 levels\)/;
const TOO_LONG = /more than 500,000 items/;
const SIZES = {
  API: 96,
  'archive info': 64,
  'archive rows': 64,
  webcam: 64,
  gauges: 64,
  NDBC: 64,
  GLERL: 1,
  warnings: 64,
  catalog: 32,
  OPeNDAP: 16,
  GeoTIFF: 16,
  Geobuf: 16,
  tile: 16,
  picture: 4,
  'identity provider': 1,
};
const over = (way) => new RegExp(`over the limit of ${SIZES[way]} MB`);

/** Way in, excess, input, refusal. */
const QUICK = [
  ...Object.keys(SIZES).map((way) => [way, 'an announced terabyte', announced, over(way)]),
  ...[
    'API',
    'archive info',
    'archive rows',
    'catalog',
    'identity provider',
    'label.json',
    'kiosk.json',
    'datapackage.json',
  ].map((way) => [way, 'deep nesting', deep, TOO_DEEP]),
  ['API', 'a long list', long, TOO_LONG],
  ['picture', 'a gzip bomb', packed, over('picture')],
  ['identity provider', 'a long list', () => listOf(510_000, 0), TOO_LONG],
  ['archive info', 'many columns', () => columns(20_000), /more than 5,000 columns/],
  ['OPeNDAP', 'a huge grid', () => dods, /60000 by 60000/],
  ['GeoTIFF', 'a huge image', () => tiffOf(zeros(0), { width: 60_000, height: 60_000 }), /60000 by 60000/],
  ['GeoTIFF', 'a huge tag', () => tiffOf(zeros(0), { tags: { 258: [12, 2 ** 28, 8] } }), /268435456 items/],
  [
    'GeoTIFF',
    'a million strips',
    () => tiffOf(zeros(0), { height: 500_000, tags: { 278: [4, 1, 1] } }),
    /blocks of 2 by 1/,
  ],
  ['GeoTIFF', 'another compression', () => tiffOf(zeros(0), { compression: 50_000 }), /not supported/],
  ['GeoTIFF', 'an LZW bomb', () => tiffOf(growingRuns(), { compression: 5 }), /larger than its pixels/],
  ['Geobuf', 'claimed counts', () => geobufOf(emptyPolygons, 10_000), /counts exceed/],
  ['Geobuf', 'deep nesting', () => geobufOf(nest(500)), /nested too deeply/],
  ['flow image', 'a huge image', () => pngOf(30_000, 30_000), /30000 by 30000/],
  [
    'flow image',
    'a second, huge size',
    () => pngOf(2, 2, [pngHeader(30_000, 30_000), pngChunk('IDAT')]),
    /second size/,
  ],
  ['picture', 'a huge PNG', () => pngOf(30_000, 30_000), /50 megapixels/],
  [
    'webcam',
    'a huge JPEG',
    () => Buffer.from('ffd8ffe100040000ffc2001108ea60ea6003', 'hex'),
    /50 megapixels/,
  ],
  ['webcam', 'a huge GIF', () => Buffer.from('GIF89a\xff\xff\xff\xff', 'latin1'), /50 megapixels/],
  ['log.csv', 'a byte too many', fileOf(4096 * MEBIBYTE + 1), /over the limit of 4,096 MB/],
  ['log.csv', 'a column too many', () => loggerOf(500), /limit of 500 columns/],
  [
    'log.xlsx',
    'a cell in the far corner',
    () =>
      sheetOf(
        '<worksheet><sheetData><row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData></worksheet>',
      ),
    /XFD1048576.*20,000,000 cells/,
  ],
  ['dropped files', 'a file too many', () => '', /5000/],
  ['chart', 'a series too many', () => '', /5000/],
  ['exclusions', 'more than a screen sends', () => '', /8388608/],
  ['hypsography', 'a byte too many', () => '', /1048576/],
  ['result.txt', "a byte over a bundle's margin", fileOf(2_100_000_001), /It is over 2/],
  ['bundle.json', 'a byte too many', fileOf(16 * MEBIBYTE + 1), /too large/],
  ['datapackage.json', 'a byte too many', fileOf(1024 * MEBIBYTE + 1), /over 1024 MB/],
  ['kiosk.json', 'a slide too many', () => slidesOf(13, null), /at most 12 slides/],
  [
    'kiosk.json',
    'a large photo',
    () => slidesOf(1, `data:image/jpeg;base64,${'A'.repeat(699_056)}`),
    /over 512 KB/,
  ],
];
const SLOW = [
  ...Object.keys(SIZES).flatMap((way) => [
    [way, 'an endless reply', endless, over(way)],
    ...(way === 'picture' ? [] : [[way, 'a gzip bomb', packed, over(way)]]),
  ]),
  ['API', 'many values', () => listOf(60, listOf(400_000, '{}')), /more than 4,000,000 values/],
  ['API', 'many bad records', () => listOf(400_000, '{}'), /more than 20,000 records that cannot be read/],
  ['catalog', 'a long list', long, TOO_LONG],
  ['datapackage.json', 'a long list', long, TOO_LONG],
  ['archive rows', 'a long list', () => tableOf(['time'], listOf(10_000_000, '[0]')), TOO_LONG],
  ['tile', 'a stored gzip bomb', gzipBomb, /other than a tile/],
  [
    'GeoTIFF',
    'a deflate bomb',
    () => tiffOf(deflateSync(zeros(1024), { level: 1 }), { compression: 8 }),
    /larger than 32 bytes/,
  ],
  ['Geobuf', 'many points', () => geobufOf(polygonOf(new Int8Array(12_000_000))), /too many points/],
  ['Geobuf', 'a zigzag', zigzag, /too intricate/],
  ['NDBC', 'a stored gzip bomb', gzipBomb, over('NDBC')],
  ['GLERL', 'many lines', () => '1\n'.repeat(30_000_000), over('GLERL')],
  ['gauges', 'a long list', long, TOO_LONG],
  ['warnings', 'a long list', long, TOO_LONG],
  ['added dataset', 'a station too many', () => network(5001, 1), /up to 5,000 stations/],
  ['added dataset', 'too many series', () => network(1001, 100), /100,000 columns in all/],
  ['log.csv', 'an endless line', fileOf(1024 * MEBIBYTE, PROBE), /has no end/],
  [
    'log.csv',
    'a series too many',
    () => `time,depth (m),t\n${numbered(1001, (index) => `${STAMP},${index / 10},9`).join('\n')}\n`,
    /at most 1000 parameters and depths/,
  ],
  ['log.xlsx', 'a false size', () => claiming(100, sheetOf(zeros(700))), /damaged/],
  ['log.xlsx', 'a little too much', () => sheetOf(zeros(256)), /limit of 256 MB/],
  ['record.csv', 'a value too many', () => PROBE, /takes up to 25,000,000/],
  ['download.csv', 'an endless line', hugeFile, /line is too long/],
  ['a.seiche-backup', 'a gigabyte', fileOf(1024 * MEBIBYTE, 'Seiche backup\n'), /damaged or cut short/],
  ['label.json', 'a gigabyte', hugeFile, /over 256 KB/],
  ['kiosk.json', 'a gigabyte', hugeFile, /over 10 MB/],
  ['datapackage.json', 'a gigabyte', hugeFile, /over 160 MB/],
];

/** A core that has synced one platform. From then on, every service answers with what the test offers. */
async function startCappedCore() {
  const { replies, fetch } = tinyPortal();
  let answer = async (response, { url }) => {
    const reply = await fetch(origin + url);
    response.writeHead(reply.status).end(await reply.text());
  };
  const server = createServer((request, response) => answer(response, request));
  const { origin, close } = await listenOnLoopback(server, 0);
  replies['obs-dataset-summaries'][0].obs_dataset_platform_assignment.platform = {
    webcam_url: `${origin}/webcams/a`,
  };
  const folder = tempFolder();
  const child = fork(join(ROOT, 'tests/support/ways-in.ts'), [origin, folder], { execArgv: [HEAP_CAP] });
  const ended = once(child, 'exit');
  onTestFinished(() => Promise.all([close(), child.kill(), ended]));
  const heard = async () =>
    (await Promise.race([once(child, 'message'), ended.then(() => [{ said: 'It died' }])]))[0];
  await heard();

  return async ([way, excess, make, refusal]) => {
    const input = make();
    const isAction = typeof input === 'function';
    if (way.includes('.')) {
      writeFileSync(join(folder, way), isAction ? '' : input);
      if (isAction) input(join(folder, way));
    } else answer = isAction ? input : (response) => response.end(input);
    child.send(way);
    const { said, time, peakBytes } = await heard();
    expect.soft(said, `${way}: ${excess}`).toMatch(refusal);
    expect.soft(peakBytes, `${way}: ${excess}`).toBeLessThan(MOST_RESIDENT);
    return `${way}, ${excess}: ${Math.round(time)} ms, ${Math.round(peakBytes / MEBIBYTE)} MB`;
  };
}

test('a capped core refuses each excess, and goes on', { timeout: (IS_SOAK ? 10 : 2) * MINUTE }, async () => {
  const offer = await startCappedCore();
  for (const each of IS_SOAK ? [...QUICK, ...SLOW] : QUICK) {
    const cost = await offer(each);
    if (IS_SOAK) console.info(cost);
  }
});

test.runIf(IS_SOAK).each([
  ['exclusions.csv', 'as many as fit', mostExclusions],
  ['workspace.csv', 'as many series as fit', () => stringOf(MAX_WORKSPACE_SERIES, 8760)],
])('a capped core takes %s with %s', { timeout: 5 * MINUTE }, async (way, size, make) => {
  const offer = await startCappedCore();
  console.info(await offer([way, size, make, /^accepted$/]));
});

test.runIf(IS_SOAK)(
  'a capped seiche serve refuses a call that is too large, deep or long, and goes on',
  async () => {
    const { url, stop } = await serve(['serve', '--offline', '--data-dir', tempFolder()], {
      NODE_OPTIONS: HEAP_CAP,
    });
    onTestFinished(stop);
    const post = async (body, headers = {}) => {
      const reply = await fetch(url + HTTP_PATHS.call, { method: 'POST', body, headers });
      return `${reply.status} ${await reply.text()}`;
    };
    expect(await post(deep())).toMatch(TOO_DEEP);
    expect(await post(listOf(1_500_000, '{}'))).toMatch(TOO_LONG);
    // The connection closes on a body that is still being sent, which the sender may notice first.
    expect(await post(zeros(64)).catch(() => '413')).toMatch(/^413/);
    expect(await post(gzipBomb(), { 'content-encoding': 'gzip' })).toMatch(/^4(00|13)/);
    expect(await callServed(url, 'platforms.list')).toEqual([]);
  },
);

test.runIf(IS_SOAK)(
  'a capped download reads a full data package, and adds no file that it cannot list',
  { timeout: 5 * MINUTE },
  async () => {
    const out = tempFolder();
    const file = join(out, 'datapackage.json');
    const notes = 'x'.repeat(MEBIBYTE - 100);
    writeFileSync(file, '{"resources":[{}');
    for (let i = 0; i < 1024; i++) appendFileSync(file, `,${JSON.stringify({ path: `${i}.csv`, notes })}`);
    appendFileSync(file, ']}');
    const { size } = statSync(file);
    const words = 'download obs_1 --parameter wind_speed --from 2025-06-01 --to 2025-06-02 --demo'.split(' ');
    const { code, stderr } = await seiche([...words, '--data-dir', tempFolder(), '--out', out], {
      NODE_OPTIONS: HEAP_CAP,
    });
    expect([code, stderr]).toEqual([1, expect.stringMatching(/has no room for .* over 1024 MB/)]);
    expect([readdirSync(out), statSync(file).size]).toEqual([['datapackage.json'], size]);
  },
);
