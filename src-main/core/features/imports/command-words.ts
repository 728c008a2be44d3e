import type { Correction, ImportTarget, TableChoices } from '#shared/domain/imports.ts';
import { zoneTitle } from '#shared/time/typed-zones.ts';

/** The words of the `seiche import` that reads these files in the same way. */
export function importWords(names: readonly string[], target: ImportTarget, choices: TableChoices): string[] {
  const { zone, isZoneForced, dateOrder, decimalMark, depth, corrections = {} } = choices;
  const { name, position } = target;
  const options = {
    name,
    position: position && `${position.latitude},${position.longitude}`,
    depth,
    zone: zone && zoneTitle(zone),
    'date-order': dateOrder,
    decimal: decimalMark,
  };
  return [
    'import',
    ...names.map((file) => (/^[-~]/.test(file) ? `./${file}` : file)),
    ...Object.entries(options).flatMap(([flag, value]) =>
      value === undefined ? [] : [`--${flag}`, `${value}`],
    ),
    ...(isZoneForced ? ['--force-zone'] : []),
    ...Object.entries(corrections).flatMap(([column, correction]) => {
      const parts = partsOf(correction);
      return parts.length > 0 ? ['--column', `${column}=${parts.join()}`] : [];
    }),
  ];
}

/** The depth comes first, since a comma between two digits is read as a decimal mark. */
function partsOf({ isSkipped, depth, standardName, unit }: Correction): string[] {
  if (isSkipped) return ['skip'];
  return [
    depth === null ? 'no-depth' : depth === undefined ? undefined : `${depth}m`,
    standardName === null ? 'other' : standardName,
    unit === '' ? 'none' : unit,
  ].filter((part) => part !== undefined);
}
