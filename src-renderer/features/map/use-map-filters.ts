import { replaceEqualDeep } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import type { Kind } from '#shared/domain/platforms.ts';
import { formatUtcDay } from '#shared/time/time.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { useNow } from '#renderer/ui/hooks/local-time.ts';
import { useUrlState, type UpdateQuery } from '#renderer/ui/hooks/url-state.ts';
import {
  defaultFilters,
  namesOverlay,
  readFilters,
  toggledKinds,
  writeFilters,
  type FilterQuery,
  type MapFilters,
  type Overlay,
  type QueryContext,
} from './map-query.ts';
import { sharedOverlay } from './share/share-link.ts';

type ListName = 'statuses' | 'water' | 'weather' | 'organizations' | 'only';

export interface FilterState {
  filters: MapFilters;
  defaults: MapFilters;
  today: string;
  /** Each change is a step in the history, unless it says `replace`. */
  change: (changes: Partial<MapFilters>, history?: Parameters<UpdateQuery>[1]) => void;
  toggle: <N extends ListName>(name: N, member: MapFilters[N][number]) => void;
  toggleKind: (kind: Kind) => void;
  toggleSource: (sourceId: string, offered: readonly string[]) => void;
  toggleOverlay: (overlay: Overlay) => void;
}

/** A share token names the overlay, where the tags do not. */
function filtersIn(
  { share, ...query }: FilterQuery & { share: string | null },
  context: QueryContext,
): MapFilters {
  const filters = readFilters(query, context);
  const shared = namesOverlay(query.tags) ? null : sharedOverlay(share);
  return shared ? { ...filters, overlay: shared } : filters;
}

function partsOf(query: URLSearchParams): Parameters<typeof filtersIn>[0] {
  return {
    lake: query.get('lake'),
    status: query.get('status'),
    source: query.get('source'),
    tags: query.get('tags'),
    omics: query.get('omics'),
    share: query.get('share'),
  };
}

/** The filters, which live in the address. */
export function useMapFilters(): FilterState {
  const { label, sources } = useAppInfo();
  const today = formatUtcDay(useNow());
  const context = useMemo(() => ({ label, today, sourceIds: Object.keys(sources) }), [label, today, sources]);
  const [query, updateQuery] = useUrlState();

  // Each part keeps its identity until it changes, so that panning or another overlay filters nothing again.
  const named = useMemo(() => filtersIn(partsOf(query), context), [query, context]);
  const [last, setLast] = useState(named);
  const filters = replaceEqualDeep(last, named);
  if (filters !== last) setLast(filters);

  // Reads the address itself, since clicks can come faster than renders.
  const current = (): MapFilters => filtersIn(partsOf(new URLSearchParams(location.search)), context);
  const change: FilterState['change'] = (changes, history = 'push') =>
    updateQuery({ ...writeFilters({ ...current(), ...changes }, context), share: null }, history);
  return {
    filters,
    defaults: defaultFilters(context),
    today,
    change,
    toggleKind: (kind) => change({ kinds: toggledKinds(current().kinds, kind, label) }),
    toggleSource: (toggled, offered) => {
      const ticked = offered.filter((id) => (current().sources ?? offered).includes(id) !== (id === toggled));
      change({ sources: ticked.length < offered.length ? ticked : null });
    },
    toggleOverlay: (overlay) => change({ overlay: overlay === current().overlay ? null : overlay }),
    toggle: (name, member) => {
      const members: readonly unknown[] = current()[name];
      change({
        [name]: members.includes(member) ? members.filter((each) => each !== member) : [...members, member],
      });
    },
  };
}
