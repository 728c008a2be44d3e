import { Checkbox } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Platform } from '#shared/domain/model.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { compareRoute, FEWEST_COMPARED, MOST_COMPARED } from '#shared/domain/routes.ts';
import { takeEnter } from '../hooks/use-result-keys.ts';

/** The ticked platforms, by platform key. */
export interface Ticks {
  ticked: ReadonlySet<PlatformKey>;
  onChange: (ticked: ReadonlySet<PlatformKey>) => void;
}

/** What platforms can be ticked for, where they can. */
export interface Choices {
  download?: Ticks | undefined;
  compare?: Ticks | undefined;
}

export function toggle({ ticked, onChange }: Ticks, ids: readonly PlatformKey[], isOn: boolean): void {
  const toggled = new Set(ids);
  onChange(new Set(isOn ? [...ticked, ...ids] : [...ticked].filter((id) => !toggled.has(id))));
}

/** Ticks or unticks all of `ids`. */
export function SelectBox(props: { label: string; ids: PlatformKey[]; ticks: Ticks }): ReactElement {
  const { label, ids, ticks } = props;
  const count = ids.filter((id) => ticks.ticked.has(id)).length;
  return (
    <Checkbox
      aria-label={label}
      title="Select for download"
      checked={count === ids.length || (count > 0 && 'mixed')}
      onChange={(_, { checked }) => toggle(ticks, ids, checked === true)}
    />
  );
}

interface CompareBoxProps {
  platform: Platform;
  ticks: Ticks;
  isLabeled?: boolean;
}

export function CompareBox(props: CompareBoxProps): ReactElement {
  const {
    platform: { platformKey, name },
    ticks,
    isLabeled,
  } = props;
  const navigate = useNavigate();
  const isTicked = ticks.ticked.has(platformKey);
  return (
    <Checkbox
      aria-label={`Compare ${name}`}
      label={isLabeled ? 'Compare' : null}
      checked={isTicked}
      disabled={!isTicked && ticks.ticked.size >= MOST_COMPARED}
      onChange={() => toggle(ticks, [platformKey], !isTicked)}
      onKeyDown={(event) => {
        // The tray's button comes after the whole list.
        if (takeEnter(event) && ticks.ticked.size >= FEWEST_COMPARED)
          void navigate(compareRoute([...ticks.ticked]));
      }}
    />
  );
}
