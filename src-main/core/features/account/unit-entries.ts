// A portal profile's `unit_preferences`: each parameter's unit and pin.
import { z } from 'zod';
import type { UnitChoices } from '#shared/domain/account.ts';
import { identifier, MOST_PARAMETERS } from '#shared/domain/preferences.ts';

/** They come as a list, or as an object by name. */
type Given = unknown[] | Record<string, unknown>;

const entrySchema = z.object({
  name: identifier,
  value: identifier.nullable().catch(null),
  pinned: z.boolean().catch(false),
});
type Entry = z.output<typeof entrySchema>;

interface Row {
  key: string;
  /** As it goes back to the portal. */
  raw: unknown;
  /** Undefined when Seiche cannot read it, or has no room for it. */
  entry: Entry | undefined;
}

export function entriesOf(given: Given): Entry[] {
  return rowsOf(given).flatMap(({ entry }) => entry ?? []);
}

/** In the form that they came in. A row that the choices do not change stays as it is, understood or not. */
export function withEntries(given: Given, choices: UnitChoices): Given {
  const { pinned, parameterUnits } = choices;
  const present = new Set(entriesOf(given).map(({ name }) => name));
  const added = [...new Set([...pinned, ...Object.keys(parameterUnits)])]
    .filter((name) => !present.has(name))
    .map((name) => ({ name, value: null, pinned: false }))
    .map((entry) => ({ key: entry.name, raw: entry, entry }));
  const rows = [...rowsOf(given), ...added].flatMap((row) => edited(row, choices));

  // The order of the pinned rows is the order of the pins.
  const rankOf = ({ entry }: Row): number => (entry ? pinned.indexOf(entry.name) : -1);
  const pins = rows.filter((row) => rankOf(row) >= 0).sort((a, b) => rankOf(a) - rankOf(b));
  const ordered = rows.map((row) => (rankOf(row) >= 0 ? (pins.shift() ?? row) : row));
  return Array.isArray(given)
    ? ordered.map(({ raw }) => raw)
    : Object.fromEntries(ordered.map(({ key, raw }) => [key, raw]));
}

function rowsOf(given: Given): Row[] {
  return Object.entries(given).map(([key, raw], index) => {
    const { data } = entrySchema.safeParse(Array.isArray(given) ? raw : { name: key, ...fieldsOf(raw) });
    return { key, raw, entry: index < MOST_PARAMETERS ? data : undefined };
  });
}

function fieldsOf(raw: unknown): object {
  return typeof raw === 'object' && raw !== null ? raw : { value: raw };
}

/** None when it is left with neither a unit nor a pin. */
function edited(row: Row, choices: UnitChoices): Row[] {
  if (!row.entry) return [row];
  const { name } = row.entry;
  const value = Object.hasOwn(choices.parameterUnits, name) ? choices.parameterUnits[name] : null;
  const pinned = choices.pinned.includes(name);
  const isSameUnit = value === row.entry.value;
  if (isSameUnit && pinned === row.entry.pinned) return [row];
  const raw = { name, value, ...fieldsOf(row.raw), ...(!isSameUnit && { value }), pinned };
  return raw.value === null && !pinned ? [] : [{ ...row, raw }];
}
