import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { crashSchema, describeFault, screenOf } from '#shared/domain/usage.ts';

function withStack(error, ...frames) {
  return Object.assign(error, {
    stack: [String(error), ...frames.map((each) => `    at ${each}`)].join('\n'),
  });
}

test('a fault keeps its kind, code and places, and no folder or address', () => {
  const error = withStack(
    Object.assign(new RangeError("ENOENT: open '/home/pat/notes.js:1:1'"), { code: 'ENOENT' }),
    'read (/home/pat/Seiche/out/main/core.cjs:10:5)',
    'C:\\Users\\Pat (work)\\Seiche\\main.cjs:7:1',
    'draw (http://127.0.0.1:4000/secret/assets/index-B1_x.js:2:300)',
    'http://127.0.0.1:4000/secret/search?query=pat:1:1',
    'Array.map (<anonymous>)',
  );
  expect(describeFault(error)).toEqual({
    kind: 'RangeError',
    code: 'ENOENT',
    frames: ['core.cjs:10:5', 'main.cjs:7:1', 'index-B1_x.js:2:300'],
  });
});

test('nothing of a message leaves, even one that looks like a stack', async () => {
  const line = fc.oneof(fc.string(), fc.constant('    at pat (/home/pat/pat.js:1:1)'));
  await fc.assert(
    fc.property(fc.array(line), (lines) => {
      const fault = describeFault(withStack(new Error(lines.join('\n')), 'run (/app/core.cjs:3:4)'));
      expect(fault).toEqual({ kind: 'Error', code: null, frames: ['core.cjs:3:4'] });
    }),
  );
});

test('whatever is thrown makes a report that the contract takes', async () => {
  const dressed = fc.record({ name: fc.string(), code: fc.anything(), stack: fc.string() });
  await fc.assert(
    fc.property(
      fc.oneof(
        fc.anything(),
        dressed.map((parts) => Object.assign(new Error(), parts)),
      ),
      (thrown) => {
        crashSchema.parse({ source: 'page', ...describeFault(thrown) });
      },
    ),
  );
});

test.each([
  ['/map', 'map'],
  ['/profile/preferences/', 'preferences'],
  ['/data-console/groups', 'groups'],
  ['/data-console/groups/34', 'group'],
  ['/data-console/12', 'platform'],
  ['/data-console/12/parameter/7', 'parameter'],
  ['/pat@example.org', null],
])('%s is the screen %s', (path, screen) => {
  expect(screenOf(path)).toBe(screen);
});
