import { displace } from '../lakes.ts';
import type { DemoPlatform, DemoSensor } from '../platform.ts';
import type { Change } from './changes.ts';

/** Gives the fleet as it stands at any time. The changes may come in any order. */
export function livingFleet(
  fleet: readonly DemoPlatform[],
  changes: readonly Change[],
): (now: number) => DemoPlatform[] {
  const inOrder = changes.toSorted((a, b) => timeOf(a) - timeOf(b));
  const lives = fleet.map((platform) => ({
    platform,
    own: inOrder.filter((change) => concerns(change, platform)),
  }));
  return (now) => lives.map(({ platform, own }) => (own.length > 0 ? changed(platform, own, now) : platform));
}

function timeOf(change: Change): number {
  return 'at' in change ? change.at : change.span.start;
}

function concerns(change: Change, { datasetId, sensors }: DemoPlatform): boolean {
  return change.kind === 'portal-unit'
    ? sensors.some(({ standardName }) => standardName === change.standardName)
    : change.datasetId === datasetId;
}

function changed(first: DemoPlatform, changes: readonly Change[], now: number): DemoPlatform {
  const sensors = new Map(
    first.sensors.map((sensor): [string, DemoSensor] => [
      sensor.name,
      { ...sensor, flaws: [], hangings: [] },
    ]),
  );
  const platform: DemoPlatform = {
    ...first,
    sensors: [...sensors.values()],
    holes: [],
    moorings: [],
    badFixes: [],
    doublings: [],
  };
  for (const change of changes) {
    if ('sensor' in change) {
      const sensor = sensors.get(change.sensor);
      if (!sensor) throw new Error(`${first.name} has no sensor ${change.sensor}.`);
      changeSensor(sensor, change, now);
    } else changePlatform(platform, change, now);
  }
  return platform;
}

function changeSensor(sensor: DemoSensor, change: Extract<Change, { sensor: string }>, now: number): void {
  const isMade = timeOf(change) <= now;
  switch (change.kind) {
    case 'revised':
      if (!isMade) sensor.flaws.push({ flaw: change, isFlagged: false });
      break;
    case 'stuck':
    case 'out-of-water':
      sensor.flaws.push({ flaw: change, isFlagged: isMade });
      break;
    case 'garbled':
      sensor.flaws.push({ flaw: change, isFlagged: false });
      break;
    case 'renamed':
      if (isMade) sensor.name = change.name;
      break;
    case 'archive-unit':
      if (isMade) sensor.archiveUnit = change.unit;
      break;
    case 'dated-ahead':
      if (isMade && now < change.span.end) sensor.isDatedAhead = true;
  }
}

function changePlatform(
  platform: DemoPlatform,
  change: Exclude<Change, { sensor: string }>,
  now: number,
): void {
  if (timeOf(change) > now) {
    if (change.kind === 'filled') platform.holes.push(change.span);
    return;
  }
  switch (change.kind) {
    case 'filled':
      break;
    case 'withdrawn':
      platform.holes.push(change.span);
      break;
    case 'ashore':
      for (const { standardName, flaws } of platform.sensors) {
        const { span } = change;
        if (standardName === 'sea_water_temperature')
          flaws.push({ flaw: { kind: 'out-of-water', span, at: span.start }, isFlagged: false });
        if (standardName === 'sea_surface_wave_significant_height')
          flaws.push({ flaw: { kind: 'garbled', span, value: 0.02 }, isFlagged: false });
      }
      break;
    case 'rehung':
      for (const sensor of platform.sensors) {
        if (!sensor.isThermistor || sensor.depth === null) continue;
        const depth = sensor.depth + change.lowered;
        sensor.hangings.push({ since: change.at, depth });
        sensor.listedDepth &&= depth;
      }
      break;
    case 'moved':
      platform.moorings.push({ since: change.at, place: displace(platform, change.east, change.north) });
      break;
    case 'depth-columns':
      platform.hasDepthColumns = change.arePresent;
      break;
    case 'bad-fix':
      platform.badFixes.push(change);
      break;
    case 'doubled':
      platform.doublings.push(change);
      break;
    case 'portal-unit':
      for (const sensor of platform.sensors)
        if (sensor.standardName === change.standardName) sensor.portalUnit = change.unit;
  }
}
