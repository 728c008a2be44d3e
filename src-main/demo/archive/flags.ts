import { QARTOD } from '#shared/domain/qartod.ts';
import { MINUTE } from '#shared/time/time.ts';
import { random } from '../noise.ts';
import type { Sample } from '../readings.ts';
import type { Schema } from './schemas.ts';
import type { Column } from './table.ts';

const TESTS = ['gross_range', 'spike', 'flat_line', 'rate_of_change'];
const ARGO_SCALE = {
  flag_meanings:
    'no_qc_performed good_data probably_good_data bad_data_that_are_potentially_correctable bad_data ' +
    'value_changed not_used not_used interpolated_value missing_value',
  flag_values: '0, 1, 2, 3, 4, 5, 6, 7, 8, 9',
};
const ARGO_NOT_EVALUATED = 0;

/** How a column's values are flagged. */
export interface Judge {
  seed: number;
  rollUp: (sample: Sample) => number | null;
}

/** One test takes the blame for a doubted value, so the tests always add up to the roll-up. */
function testResult({ seed, rollUp }: Judge, sample: Sample, test: number): number | null {
  const flag = rollUp(sample);
  if (flag !== QARTOD.suspect && flag !== QARTOD.failed) return flag;
  return Math.floor(TESTS.length * random(seed, 5, sample.time / MINUTE)) === test ? flag : QARTOD.good;
}

function flagColumn(name: string, read: Column<Sample>['read']): Column<Sample> {
  const attributes = {
    flag_meanings: 'GOOD NOT_EVALUATED SUSPECT BAD MISSING',
    flag_values: '1, 2, 3, 4, 9',
    // GLOS does not use CF's names for flags.
    standard_name: name,
  };
  return { name, type: 'int', attributes, read };
}

/** A column followed by its flags. `linked` names other columns to list among its ancillary variables. */
export function withFlags(
  column: Column<Sample>,
  { flagSuffix }: Schema,
  judge: Judge,
  linked: readonly string[] = [],
): Column<Sample>[] {
  const flags = [
    flagColumn(`${column.name}_aggregate${flagSuffix}`, judge.rollUp),
    ...TESTS.map((test, index) =>
      flagColumn(`${column.name}_${test}${flagSuffix}`, (sample) => testResult(judge, sample, index)),
    ),
  ];
  return linking(column, flags, linked);
}

/** A column followed by its one flag, on a scale where 2 means "probably good". */
export function withArgoFlag(column: Column<Sample>, { rollUp }: Judge): Column<Sample>[] {
  const name = `${column.name}_qc`;
  const read = (sample: Sample): number | null => {
    const flag = rollUp(sample);
    return flag === QARTOD.notEvaluated ? ARGO_NOT_EVALUATED : flag;
  };
  return linking(column, [{ name, type: 'int', attributes: ARGO_SCALE, read }]);
}

function linking(
  column: Column<Sample>,
  flags: readonly Column<Sample>[],
  linked: readonly string[] = [],
): Column<Sample>[] {
  const ancillary = [...linked, ...flags.map(({ name }) => name)].join(' ');
  return [{ ...column, attributes: { ancillary_variables: ancillary, ...column.attributes } }, ...flags];
}
