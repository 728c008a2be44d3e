// The part of tabledap's query language that the demo speaks: a column list, and bounds on time.
import { parseUtcDay, parseUtcTimestamp, type TimeRange } from '#shared/time/time.ts';
import { Refusal, type Column } from './table.ts';

export interface Query<Row> {
  columns: readonly Column<Row>[];
  range: TimeRange;
}

const CONSTRAINT = /^([^<>=!]*)([<>]=?|!=|=~?)?(.*)$/s;

/** The list of columns, then each constraint or function. */
export function queryParts(search: string): string[] {
  return search.slice(1).split('&').map(decode);
}

export function parseQuery<Row>(parts: readonly string[], available: readonly Column<Row>[]): Query<Row> {
  const [list = '', ...constraints] = parts;
  const columns = list === '' ? available : chooseColumns(list.split(','), available);
  const bounds = constraints.filter(Boolean).map((constraint) => parseBound(constraint, available));
  const start = Math.max(...bounds.map((bound) => bound.start ?? -Infinity));
  const end = Math.min(...bounds.map((bound) => bound.end ?? Infinity));
  return { columns, range: { start, end } };
}

function decode(part: string): string {
  try {
    // A bare + is a space to ERDDAP, even in a zone offset.
    return decodeURIComponent(part.replaceAll('+', ' '));
  } catch {
    throw new Refusal(400, `Invalid percent-encoding in "${part}".`);
  }
}

function chooseColumns<Row>(names: readonly string[], available: readonly Column<Row>[]): Column<Row>[] {
  return names.map((name, index) => {
    const column = available.find((candidate) => candidate.name === name);
    if (!column) throw new Refusal(400, `Unrecognized variable="${name}".`);
    if (names.indexOf(name) < index) throw new Refusal(400, `variable=${name} is listed twice.`);
    return column;
  });
}

function parseBound(constraint: string, available: readonly { name: string }[]): Partial<TimeRange> {
  const [, variable = '', operator, value = ''] = CONSTRAINT.exec(constraint) ?? [];
  if (!available.some(({ name }) => name === variable)) {
    throw new Refusal(400, `Unrecognized constraint variable="${variable}".`);
  }
  const time = parseUtcTimestamp(value) ?? parseUtcDay(value);
  if (variable === 'time' && time !== null) {
    if (operator === '>=') return { start: time };
    if (operator === '>') return { start: time + 1 };
    if (operator === '<') return { end: time };
    if (operator === '<=') return { end: time + 1 };
  }
  throw new Refusal(400, `The demo takes only ISO 8601 bounds on time, not "${constraint}".`);
}
