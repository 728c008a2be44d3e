import { spawnSync } from 'node:child_process';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describeProgress } from '#shared/domain/jobs.ts';
import { DAY, formatUtc, HOUR } from '#shared/time/time.ts';
import { CsvBytes } from '#core/export/formats/csv-text.ts';
import { csvWriter, EXCEL } from '#core/export/formats/csv.ts';
import { quoteWord } from '#core/features/downloads/command-line.ts';
import { Meter } from '#core/features/downloads/meter.ts';
import { rangesOf } from '#core/features/downloads/request.ts';
import { makeColumn, makeTable } from '../../support/tables.ts';

describe('CSV', () => {
  test('prints any number and time exactly as JavaScript does', async () => {
    const number = fc.oneof(
      fc.double({ noNaN: true }),
      fc.tuple(fc.integer(), fc.nat(9)).map(([digits, decimals]) => digits / 10 ** decimals),
    );
    const out = new CsvBytes();
    await fc.assert(
      fc.property(fc.integer({ min: -1e12, max: 4e12 }), fc.boolean(), number, (moment, isWhole, value) => {
        const time = isWhole ? moment - (moment % 1000) : moment;
        out.time(time, 'T');
        out.number(Float64Array.of(value), 0);
        out.number(Float64Array.of(value), 0);
        expect(out.drain().toString()).toBe(`${formatUtc(time).replace('Z', '')},${value},${value}`);
      }),
      { numRuns: 5000 },
    );
  });

  async function excelFiles(maxLines = EXCEL.maxLines) {
    const time = Date.UTC(2026, 9, 14, 0, 16, 1);
    const table = makeTable(
      [
        makeColumn('conductivity', { unit: 'microsiemens_per_centimeter' }),
        makeColumn('=evil', { unit: 'meters' }),
      ],
      [
        { time, cells: [{ value: 300, flag: 1 }, { value: -1.5 }] },
        { time: time + HOUR, cells: [null, { value: 7, flag: 4 }] },
      ],
    );
    const files = [];
    const openPart = async () => {
      const index = files.push('') - 1;
      return { writeFile: async (bytes) => void (files[index] += bytes.toString()) };
    };
    await csvWriter({ ...EXCEL, maxLines })(table, { layout: 'wide', openPart });
    return files;
  }
  const HEADER =
    "\ufefftime_utc,latitude,longitude,conductivity (µS/cm),conductivity_qartod,'=evil (m),'=evil_qartod\r\n";
  const [FIRST, SECOND] = [
    '2026-10-14 00:16:01,45.5,-86.5,300,1,-1.5,\r\n',
    '2026-10-14 01:16:01,45.5,-86.5,,,7,4\r\n',
  ];

  test('for Excel has a BOM, real dates, intact symbols and negatives, empty cells and no formula', async () => {
    expect(await excelFiles()).toEqual([HEADER + FIRST + SECOND]);
  });

  test('is split at the row limit, with the header in each part', async () => {
    expect(await excelFiles(2)).toEqual([HEADER + FIRST, HEADER + SECOND]);
  });
});

test("a request's ranges hold a moment exactly when its day and month were asked for", async () => {
  const day = fc.integer({ min: 11_000, max: 12_500 });
  await fc.assert(
    fc.property(
      day,
      day,
      fc.uniqueArray(fc.integer({ min: 1, max: 12 }), { minLength: 1 }),
      day,
      fc.nat(DAY - 1),
      (from, to, months, probeDay, offset) => {
        const text = (days) => formatUtc(days * DAY).slice(0, 10);
        const probe = probeDay * DAY + offset;
        const isAsked =
          probeDay >= from && probeDay <= to && months.includes(new Date(probe).getUTCMonth() + 1);
        const holders = rangesOf({ from: text(from), to: text(to), months }, Infinity).filter(
          ({ start, end }) => probe >= start && probe < end,
        );
        expect(holders).toHaveLength(isAsked ? 1 : 0);
      },
    ),
  );
});

test.skipIf(process.platform === 'win32')(
  'a copied command hands the shell any text as one word',
  async () => {
    const word = fc.string({ unit: fc.constantFrom(...'ab é\'"$`\\;&|*~(){}#!\n'), minLength: 1 });
    await fc.assert(
      fc.property(word, (text) => {
        expect(
          spawnSync('sh', ['-c', `printf %s ${quoteWord(text, 'linux')}`], { encoding: 'utf8' }).stdout,
        ).toBe(text);
      }),
      { numRuns: 60 },
    );
    expect(['C:\\My Data', "$x's"].map((text) => quoteWord(text, 'win32'))).toEqual([
      '"C:\\My Data"',
      "'$x''s'",
    ]);
  },
);

test('the rate and time left go by this run alone', () => {
  let now = 0;
  const meter = new Meter(0.5, () => now);
  expect(describeProgress(meter.advance('Fetching A', 0.5, 0))).toBe('50% · Fetching A');
  now = 30_000;
  expect(describeProgress(meter.advance('Fetching A', 0.6, 3_000_000))).toBe(
    '60% · Fetching A · 100K values/s · 2 min left',
  );
});
