import type { ListedParameter } from '#shared/contract/calls/preferences.ts';
import { GROUPS } from '#shared/domain/parameter-groups.ts';
import { offeredUnits } from '#shared/domain/preferred-units.ts';
import { quantityOf } from '#shared/domain/quantities.ts';
import { compareNaturally, fold } from '#shared/text/text.ts';
import { resolveUnits } from '#shared/units/systems.ts';
import { titleOf } from '#core/model/describe-series.ts';
import type { ConfigurationRecord } from '#core/model/records.ts';

/** Every parameter that the portal configures, by group and title. */
export function listParameters(configurations: ReadonlyMap<string, ConfigurationRecord>): ListedParameter[] {
  const listed = withCurrentSpeed(configurations).map((configuration): ListedParameter => {
    const { standardName: name, title, description } = configuration;
    return {
      name,
      title: titleOf(name, title),
      description: description ?? '',
      group: quantityOf({ standardName: name }).group,
      units: resolveUnits(configuration),
      offered: offeredUnits(configuration),
    };
  });
  const byTitle = Map.groupBy(listed, ({ title }) => title);
  return listed
    .map((each) => (byTitle.get(each.title)?.length === 1 ? each : { ...each, title: longTitleOf(each) }))
    .sort((a, b) => GROUPS.indexOf(a.group) - GROUPS.indexOf(b.group) || compareNaturally(a.title, b.title));
}

/** The portal gives some pairs of parameters one title. */
function longTitleOf({ title, name }: ListedParameter): string {
  const words = name.replaceAll('_', ' ');
  return fold(title) === words ? title : `${title} (${words})`;
}

/** A speed that is worked out from its components has their units, and the portal need not list it. */
function withCurrentSpeed(configurations: ReadonlyMap<string, ConfigurationRecord>): ConfigurationRecord[] {
  const east = configurations.get('eastward_sea_water_velocity');
  const all = [...configurations.values()];
  if (!east || configurations.has('current_speed')) return all;
  return [...all, { ...east, standardName: 'current_speed', title: 'Current speed', description: '' }];
}
