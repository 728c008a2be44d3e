import type { CallOutput } from '#shared/contract/contract.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import { metersOf, STATE_TITLES, type FiledReport } from '#shared/domain/ice.ts';
import { formatUtc, formatUtcDay } from '#shared/time/time.ts';
import type { Core } from '#core/app/core.ts';
import { textCell } from '#core/export/formats/csv-text.ts';
import { saveWhole } from '#core/export/save-whole.ts';
import type { Host } from '#core/base/host.ts';

type Cell = string | number | boolean | null | undefined;

export async function saveReports(
  core: Core,
  host: Host,
  reports: readonly FiledReport[],
): Promise<CallOutput<'ice.export'>> {
  const { isSimulated, clock } = core;
  const rows = reports.toReversed().map((each) => ({ ...rowOf(each), simulated: isSimulated }));
  if (!rows[0]) throw new SeicheError('no-data', 'There are no ice reports to export.');
  const lines = [Object.keys(rows[0]), ...rows.map((row) => Object.values(row))];
  const csv = lines.map((cells) => `${cells.map(cellText).join(',')}\n`).join('');
  const name = `${isSimulated ? 'simulated_' : ''}ice-reports_${formatUtcDay(clock())}.csv`;
  const file = await saveWhole(core, host, name, (draft) => draft.writeFile(csv));
  return file && { file, reports: rows.length };
}

function rowOf({ report, state, reason }: FiledReport): Record<string, Cell> {
  const { ice, snow } = report;
  return {
    time_utc: formatUtc(report.observedAt),
    latitude: report.latitude,
    longitude: report.longitude,
    ice_thickness_m: metersOf(ice),
    ice_raw_value: ice.value,
    ice_raw_unit: ice.unit,
    land_fast: report.isLandFast,
    snow_cover: snow !== null,
    snow_thickness_m: snow && metersOf(snow),
    snow_raw_value: snow?.value,
    snow_raw_unit: snow?.unit,
    status: STATE_TITLES[state],
    reason,
  };
}

function cellText(cell: Cell): string {
  return typeof cell === 'string' ? textCell(cell) : String(cell ?? '');
}
