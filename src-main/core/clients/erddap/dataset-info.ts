// Reads a dataset's info page. No column name is assumed, because GLOS has renamed them before.
import { SeicheError } from '#shared/domain/errors.ts';
import { plural } from '#shared/text/text.ts';
import { parseUtcTimestamp } from '#shared/time/time.ts';
import { unitIdOf } from '#shared/units/spellings.ts';
import { MAX_ARCHIVE_COLUMNS } from '#core/base/limits.ts';
import { timestamp } from '#core/clients/portal/wire.ts';
import { flagsOf, isFlag, ownerOf, type FlagColumn } from './flag-columns.ts';
import type { ErddapTable } from './replies.ts';
import { gatherVariables, linkedTo, type RawVariable, type Variables } from './variables.ts';

export interface Variable {
  name: string;
  unit: string | null;
  /** Declared stand-ins for a missing value. */
  fillValues: number[];
}

export interface DepthVariable extends Variable {
  isUpward: boolean;
}

/** A column of measurements, and the columns that go with it. */
export interface Measurement extends Variable {
  standardName: string | null;
  title: string | null;
  /** The overall quality flag column, or each test's column where there is no overall one. */
  flagColumns: FlagColumn[];
  /** The column that gives this measurement's own depth. */
  depth: DepthVariable | null;
}

/** The dataset's own column of depth. One that is `unexplained` is among the measurements too. */
export interface Axis extends DepthVariable {
  kind: 'profile' | 'fixed' | 'unexplained';
}

export interface DatasetInfo {
  first: number | null;
  /** May trail the newest row, so no request is cut to it. */
  last: number | null;
  institution: string | null;
  license: string | null;
  positionColumns: string[];
  axis: Axis | null;
  measurements: Measurement[];
  /** Columns of flags that do not say what their numbers mean. */
  unreadFlags: string[];
  /** Columns of text, which the library cannot hold. */
  textColumns: string[];
}

const POSITION = ['latitude', 'longitude'];
const DEPTH_SUFFIXES = ['_depth', '_fixed_depth', '_depth_fixed_depth'];

export function readInfo(table: ErddapTable | null): DatasetInfo {
  const { global, variables } = gatherVariables(table?.rows ?? []);
  const time = variables.get('time');
  if (!time) throw new SeicheError('bad-reply', "The archive's description of this dataset has no time.");
  if (variables.size > MAX_ARCHIVE_COLUMNS) {
    const message = `The archive's dataset has more than ${plural(MAX_ARCHIVE_COLUMNS, 'column')}.`;
    throw new SeicheError('too-large', message);
  }

  const others = [...variables.values()].filter(({ name }) => name !== 'time' && !POSITION.includes(name));
  const numbers = others.filter(({ isText }) => !isText);
  const axis = axisOf(numbers, global);
  const candidates = numbers.filter(
    (variable) => !isFlag(variable) && (variable.name !== axis?.name || axis.kind === 'unexplained'),
  );
  const depths = new Map(candidates.map((variable) => [variable, depthOf(variable, variables)]));
  const flagsByOwner = Map.groupBy(others.filter(isFlag), ({ name }) => ownerOf(name));
  const serving = new Set(depths.values());
  const unreadFlags = new Set<string>();
  const measurements = candidates
    .filter((variable) => !serving.has(variable))
    .map((variable): Measurement => {
      const depth = depths.get(variable);
      const { readable, unread } = flagsOf(variable, flagsByOwner.get(variable.name) ?? [], variables);
      for (const name of unread) unreadFlags.add(name);
      return {
        ...toVariable(variable),
        standardName: variable.attributes.get('standard_name') ?? null,
        title: variable.attributes.get('long_name') ?? null,
        flagColumns: readable,
        depth: depth ? toDepth(depth) : null,
      };
    });

  const [first, last] = numbersIn(time.attributes.get('actual_range')).map(
    (seconds) => timestamp.safeParse(seconds).data,
  );
  return {
    first: first ?? parseUtcTimestamp(global.get('time_coverage_start') ?? ''),
    last: last ?? parseUtcTimestamp(global.get('time_coverage_end') ?? ''),
    institution: global.get('institution') ?? null,
    license: global.get('license') ?? null,
    positionColumns: POSITION.filter((name) => variables.has(name)),
    // A depth axis that is always zero is a placeholder, and says nothing of any sensor's depth.
    axis: axis?.isZero ? null : axis,
    measurements,
    unreadFlags: [...unreadFlags],
    textColumns: others.filter((variable) => variable.isText && !isFlag(variable)).map(({ name }) => name),
  };
}

/** ERDDAP marks any `depth` column as the Z axis, so only the dataset's type says that it has profiles. */
function axisOf(
  numbers: readonly RawVariable[],
  global: ReadonlyMap<string, string>,
): (Axis & { isZero: boolean }) | null {
  const variable = numbers.find(
    ({ name, attributes }) =>
      (name === 'depth' || attributes.get('axis') === 'Z') &&
      !attributes.get('standard_name')?.includes('floor'),
  );
  if (!variable) return null;
  const [shallowest, deepest] = numbersIn(variable.attributes.get('actual_range'));
  const isFixed = shallowest !== undefined && shallowest === deepest;
  const hasProfiles = /profile|trajectory/i.test(
    `${global.get('cdm_data_type')} ${global.get('featureType')}`,
  );
  const kind = isFixed ? 'fixed' : hasProfiles ? 'profile' : 'unexplained';
  return { ...toDepth(variable), kind, isZero: isFixed && deepest === 0 };
}

function toDepth(variable: RawVariable): DepthVariable {
  return { ...toVariable(variable), isUpward: variable.attributes.get('positive') === 'up' };
}

function toVariable({ name, attributes }: RawVariable): Variable {
  const fillValues = ['_FillValue', 'missing_value'].flatMap((key) => numbersIn(attributes.get(key)));
  return { name, unit: unitIdOf(attributes.get('units')), fillValues };
}

export function numbersIn(list: string | undefined): number[] {
  return list?.split(',').map(parseFloat).filter(Number.isFinite) ?? [];
}

function depthOf(variable: RawVariable, variables: Variables): RawVariable | undefined {
  // Only the eastward part of a current links its depth.
  const partner = variables.get(variable.name.replace(/(north|up)ward/, 'eastward'));
  const linked = [variable, partner].flatMap((each) => linkedTo(each, variables));
  const named = DEPTH_SUFFIXES.flatMap((suffix) => variables.get(variable.name + suffix) ?? []);
  return [...linked, ...named].find(
    (other) =>
      other !== variable &&
      other.name !== 'depth' &&
      !isFlag(other) &&
      (other.name.endsWith('_depth') || other.attributes.get('standard_name') === 'depth'),
  );
}
