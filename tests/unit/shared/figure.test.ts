import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { applySettings } from '#shared/figure/apply-settings.ts';
import { LIGHT } from '#shared/figure/colors.ts';
import { figureSvg, pictureSvg } from '#shared/figure/figure-svg.ts';
import { layOut } from '#shared/figure/layout.ts';
import { readAt } from '#shared/figure/reading.ts';
import { figureOptions } from '#shared/figure/settings.ts';
import { widthOf } from '#shared/figure/type.ts';
import { DAY, HOUR } from '#shared/time/time.ts';

const START = Date.UTC(2024, 6, 1);
const TIME = { label: 'Time', scale: 'time' };
const count = (length, each = (index) => index) => Array.from({ length }, (_, index) => each(index));
const figureOf = (marks, { x = { label: 'X (m)' }, y = { label: 'Y (°C)', unit: '°C' }, ...more } = {}) => ({
  title: 'Title',
  x,
  panels: [{ y, marks }],
  ...more,
});
const LINE = { kind: 'line', x: [0, 1, 2, 3, 4], y: [1, 2, null, 4, 3] };
const textsOf = (svg) => [...svg.matchAll(/<text[^>]*>([^<]*)</g)].map(([, text]) => text);
const pathOf = (svg) => /stroke="#0072b2"[^>]* d="([^"]*)"/.exec(svg)[1];

test.each([
  ['single', 90],
  ['One and a half', 140],
  [undefined, 190],
  ['85 mm', 85],
])('a width of %s is %d mm, on white, with type of 7 to 9 points', (width, millimeters) => {
  const svg = figureSvg(figureOf([LINE], { notes: ['A note.'] }), { width });
  const [, stated, units] = /^<svg [^>]*width="([\d.]+)mm"[^>]*viewBox="0 0 ([\d.]+) /.exec(svg);
  expect(Number(stated)).toBe(millimeters);
  const points = [...svg.matchAll(/font-size="([\d.]+)"/g)].map(([, size]) =>
    ((size * millimeters * 72) / 25.4 / units).toFixed(1),
  );
  expect(new Set(points)).toEqual(new Set(['7.0', '8.0', '9.0']));
  expect(svg).toMatch(/<rect [^>]*fill="#ffffff"/);
});

test('text stays text, and no setting removes the simulated mark', () => {
  const nasty = '<script>"A" & B\u0000\ud800';
  const svg = figureSvg(figureOf([{ ...LINE, label: nasty }], { notes: [nasty], isSimulated: true }), {
    title: '',
    xLabel: nasty,
  });
  expect(textsOf(svg).filter((text) => text.trim() === '&#60;script&#62;&#34;A&#34; &#38; B')).toHaveLength(
    3,
  );
  expect(svg).not.toMatch(/<script|Title/);
  expect(svg.isWellFormed() && !svg.includes('\0')).toBe(true);
  expect(textsOf(svg)).toContain('Simulated data, not observations');
});

test('a gap breaks a line, and a long one is thinned without losing its spike', () => {
  expect(pathOf(figureSvg(figureOf([LINE]))).match(/M/g)).toHaveLength(2);
  const y = count(200_000, (index) => (index === 123_457 ? 10 : Math.sin(index)));
  const svg = figureSvg(
    figureOf([{ kind: 'line', x: count(y.length), y }], { y: { label: '', min: -10, max: 10 } }),
  );
  expect(svg.length).toBeLessThan(100_000);
  const heights = [...pathOf(svg).matchAll(/ ([\d.]+)/g)].map(([, height]) => Number(height));
  expect(Math.min(...heights)).toBe(Number(/<clipPath[^]*?d="M[\d.]+ ([\d.]+)/.exec(svg)[1]));
});

test('a scatter of 100,000 makes a small file', () => {
  const x = count(100_000, (index) => Math.sin(index));
  const dots = { kind: 'dots', x, y: x.map((value, index) => value + Math.sin(index ** 2) / 10) };
  expect(figureSvg(figureOf([dots])).length).toBeLessThan(400_000);
});

test('a time axis names its zone and year, and a log axis has powers of ten', () => {
  const line = { kind: 'line', x: [START, START + DAY], y: [1e-6, 1] };
  const y = { label: 'Power', scale: 'log' };
  expect(textsOf(figureSvg(figureOf([line], { x: TIME, y })))).toEqual(
    expect.arrayContaining(['Time (UTC)', '12:00', 'Jul 1, 2024', '10⁻⁶']),
  );
  expect(textsOf(figureSvg(figureOf([line], { x: { ...TIME, zone: '-05:00' } })))).toContain(
    'Time (UTC-05:00)',
  );
});

test('depth grows downward, and the pointer reads cells and lines', () => {
  const cells = {
    kind: 'cells',
    xEdges: [0, 1],
    yEdges: [0, 5, 10],
    values: [[20, 4]],
    axis: { label: 'T', unit: '°C' },
  };
  const map = layOut(figureOf([cells], { y: { label: 'Depth', unit: 'm', isReversed: true } }), {
    width: 360,
    colors: LIGHT,
  });
  const [{ x, y }] = map.panels;
  expect(y(10)).toBeGreaterThan(y(0));
  expect(readAt(map, x(0.5), y(8)).text).toBe('0, 8 m: 4 °C');
  const chart = layOut(figureOf([LINE]), { width: 360, colors: LIGHT });
  expect(readAt(chart, chart.panels[0].x(2.9), chart.panels[0].y(3.5)).text).toBe('3: 4 °C');
  expect(readAt(chart, 0, 0)).toBeNull();
});

test('a picture fills its size', () => {
  expect(pictureSvg(figureOf([LINE]), { width: 1184, height: 666 }, LIGHT)).toMatch(
    /^<svg [^>]*width="1184" height="666"/,
  );
});

test.each([
  [{ yLimits: ['−5..25'] }, {}, [-5, 25]],
  [{ yLimits: [' 0 to 2.5 '] }, {}, [0, 2.5]],
  [{ yLimits: ['..25'] }, {}, [undefined, 25]],
  [{ yLimits: ['2024-07..2024-07-02'] }, TIME, [START, START + 2 * DAY]],
  [
    { yLimits: ['2024-07-01..2024-07-01T12:00Z'] },
    { ...TIME, zone: 'America/Detroit' },
    [START + 4 * HOUR, START + 12 * HOUR],
  ],
])('limits %j', (settings, y, limits) => {
  const { min, max } = applySettings(figureOf([], { y: { label: '', ...y } }), settings).panels[0].y;
  expect([min, max]).toEqual(limits);
});

test.each([
  [{ width: 'triple' }, /single, one-and-a-half, double/],
  [{ xLimits: '0,25' }, /LOW\.\.HIGH/],
  [{ xLimits: '2,5..7' }, /“2,5” is not a number/],
  [{ xLimits: '9..1' }, /lower limit, 9, is not below/],
  [{ yLimits: ['0..1'] }, /logarithmic/],
  [{ yLabel: ['a', 'b'] }, /2 panels, and the figure has 1/],
  [{ colorLimits: '0..1' }, /no color bar/],
])('%j is refused with its cause', (settings, message) => {
  expect(() => figureSvg(figureOf([LINE], { y: { label: '', scale: 'log' } }), settings)).toThrow(message);
});

test('options keep the place of a panel that is passed over', () => {
  expect(figureOptions({ title: '', xLabel: 'A b', yLabel: ['', ''], yLimits: ['', '-1..1', ''] })).toEqual([
    '--figure-title=',
    '--x-label',
    'A b',
    '--y-limits=',
    '--y-limits=-1..1',
  ]);
});

test('whatever the values and words, level text stays on the sheet and apart', async () => {
  const value = fc.oneof(fc.double({ min: -1e9, max: 1e9, noNaN: true }), fc.integer({ min: -3, max: 3 }));
  const words = fc.lorem({ maxCount: 14 });
  const panel = fc.record({
    y: fc.record({ label: words, scale: fc.constantFrom('linear', 'log'), isReversed: fc.boolean() }),
    marks: fc.array(
      fc.record({
        kind: fc.constantFrom('line', 'dots', 'bars'),
        label: words,
        y: fc.array(fc.option(value), { maxLength: 5 }),
      }),
      { maxLength: 3 },
    ),
  });
  const across = fc.oneof(
    fc.record({
      scale: fc.constant('time'),
      first: fc.integer({ min: 0, max: 2e12 }),
      step: fc.constantFrom(1000, HOUR, 9 * DAY, 900 * DAY),
    }),
    fc.record({
      scale: fc.constantFrom('linear', 'log', 'year'),
      first: fc.integer({ min: 1, max: 3000 }),
      step: fc.constantFrom(1, 30),
    }),
  );
  const boxesOf = ({ tag, attributes: { x, y, transform, ...look }, content }) => {
    if (tag !== 'text') return transform || typeof content === 'string' ? [] : content.flatMap(boxesOf);
    const size = look['font-size'];
    const width = widthOf(content, { size, isBold: Boolean(look['font-weight']) });
    const left = x - width * ({ middle: 0.5, end: 1 }[look['text-anchor']] ?? 0);
    return [{ content, left, right: left + width, top: y - 0.75 * size, bottom: y + 0.2 * size }];
  };
  await fc.assert(
    fc.property(
      words,
      across,
      fc.array(panel, { minLength: 1, maxLength: 4 }),
      fc.integer({ min: 300, max: 900 }),
      (title, { scale, first, step }, panels, width) => {
        const placed = panels.map(({ y, marks }) => ({
          y,
          marks: marks.map((mark) => ({ ...mark, x: mark.y.map((_, index) => first + index * step) })),
        }));
        const { drawing, height } = layOut(
          { title, x: { label: title, scale }, panels: placed },
          { width, colors: LIGHT },
        );
        expect(JSON.stringify(drawing)).not.toMatch(/NaN|Infinity|:null/);
        const boxes = boxesOf(drawing);
        expect(
          boxes.filter(
            (box) => box.left < -0.1 || box.right > width + 0.1 || box.top < 0 || box.bottom > height,
          ),
        ).toEqual([]);
        const meet = (a, b) =>
          a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        expect(boxes.filter((a) => boxes.some((b) => meet(a, b)))).toEqual([]);
      },
    ),
  );
});
