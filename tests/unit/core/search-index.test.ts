import * as fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { wordsOf } from '#core/model/search-words.ts';
import { openScratchDatabase } from '#core/store/open-database.ts';
import { LIBRARY_MIGRATIONS } from '#core/store/migrations/library-migrations.ts';
import { SearchIndex } from '#core/store/catalog/search-index.ts';

function openIndex(entries = []) {
  const database = openScratchDatabase(LIBRARY_MIGRATIONS);
  onTestFinished(() => void database.close());
  const index = new SearchIndex(database);
  index.put(
    'platform',
    entries.map((entry, id) => ({ id: String(id), text: '', ...entry })),
  );
  const titles = (text) => index.find(['platform'], text, 50).hits.map(({ title }) => title);
  return { index, titles };
}

test.each([
  ["St. Mary's River", ['st marys', 'ST MARY’S', 'stmarys', 'saint mary', 'river st', 'st. m']],
  ['St Marys', ["st. mary's"]],
  ['SPOT-1360', ['spot1360', 'spot 1360', 'Spot_13', '1360', 'ＳＰＯＴ１３６０']],
  ['SPOT1360', ['spot-1360', '1360']],
  ['SBEDISON', ['sb-edison']],
  ["Saint-Léonard-d'Aston", ['st leonard', 'LÉONARD', 'le\u0301onard', 'aston', "d'aston"]],
  ['Sacré-Cœur', ['sacre coeur']],
  ['Near and Far', ['NEAR(and', '"far', 'AND', '-far*', '^near:']],
])('%s is found however it is typed', (title, texts) => {
  const { titles } = openIndex([{ title }, { title: 'Another buoy' }]);
  for (const text of texts) expect(titles(text), text).toEqual([title]);
});

test('query syntax is only text', () => {
  const { titles } = openIndex([{ title: 'Heron' }, { title: 'Loon' }]);
  for (const text of ['heron OR loon', 'heron NOT loon', 'name:heron', '*', '%', '""', "' OR 1=1 --"])
    expect(titles(text), text).toEqual([]);
});

test('an exact id comes first, then names, then other text, then what is minor', () => {
  const ranked = [
    { title: 'Sample 9', code: 'ERIE', prominence: -1 },
    { title: 'Erie' },
    { title: 'Erie West', prominence: 1 },
    { title: 'Erie East' },
    { title: 'Central Erie', prominence: 1 },
    { title: 'Toledo Crib', text: 'Lake Erie' },
    { title: 'Erie sample', prominence: -1 },
  ];
  const { index, titles } = openIndex(ranked.toReversed());
  expect(titles('erie')).toEqual(ranked.map(({ title }) => title));
  expect(index.find(['platform'], 'erie', 2)).toMatchObject({ hits: { length: 2 }, total: 7 });
});

test('entries are replaced and removed, a kind at a time', async () => {
  const { index, titles } = openIndex([{ title: 'Heron' }, { title: 'Loon' }, { title: 'Osprey' }]);
  index.put('group', [{ id: '2', title: 'Osprey Club', text: '' }]);
  const entries = [
    { id: '0', title: 'Egret', text: '' },
    { id: '1', title: 'Loon', text: '' },
  ];
  await index.replace('platform', entries, async () => {});
  expect(['heron', 'egret', 'loon', 'osprey'].flatMap(titles)).toEqual(['Egret', 'Loon']);
  expect(index.find(['group'], 'osprey', 5).total).toBe(1);

  index.remove('group', ['2']);
  index.put('group', [{ id: '3', title: 'Plover Club', text: '' }]);
  expect(index.find(['group'], 'osprey', 5).total).toBe(0);
});

test('no text makes a search fail, and any text with a word finds itself', async () => {
  const syntax = fc.constantFrom(...'"\'*^:(){}-+,\\\0 \ud800ﷺ½İß', 'AND', 'OR', 'NOT', 'NEAR', 'name', '1');
  const anyText = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 200, size: 'max' }),
    fc.string({ unit: 'grapheme' }),
    fc.string({ unit: syntax }),
  );
  const { index } = openIndex();
  await fc.assert(
    fc.property(anyText, (text) => {
      index.put('dataset', [{ id: 'only', title: text, text }]);
      expect(index.find(['dataset'], text, 5).total).toBe(Math.min(wordsOf(text).length, 1));
    }),
    { numRuns: 300 },
  );
});
