import { useQueries, useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import type { DownloadRequest } from '#shared/domain/downloads.ts';
import { usePreferences, useUnitSystem } from '#renderer/data/preferences.ts';
import { queryOf } from '#renderer/data/queries.ts';
import { placedTitle } from '../platform/series-titles.ts';
import { parameterChoices, withPreset } from './request-choices.ts';
import { SubsetPicker } from './subset-picker.tsx';

interface ParameterPickerProps {
  request: DownloadRequest;
  onChange: (parameters: string[] | null) => void;
}

export function ParameterPicker({ request, onChange }: ParameterPickerProps): ReactElement {
  const { platformKeys, lake, parameters } = request;
  const [{ pinned }, units] = [usePreferences(), useUnitSystem()];
  const { data: listed = [] } = useQuery(queryOf('downloads.parameters', { platformKeys, lake }));

  // A chart asks for its own sensors by name, which the list of standard names does not have.
  const [preset] = useState(parameters ?? []);
  const [first] = useQueries({
    queries: platformKeys
      .slice(0, preset.length > 0 ? 1 : 0)
      .map((platformKey) => queryOf('platforms.get', { platformKey })),
  });
  const titleOf = (name: string): string => {
    const series = first?.data?.series.find((each) => each.name === name);
    return series ? placedTitle(series, units) : name;
  };

  return (
    <SubsetPicker
      label="Parameters"
      allTitle="All parameters"
      choices={withPreset(parameterChoices(listed, pinned), preset, titleOf)}
      chosen={parameters}
      onChange={onChange}
    />
  );
}
