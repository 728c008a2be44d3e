import { useEffect, useEffectEvent, useState } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';
import { frameTimeAt } from '#shared/domain/forecast.ts';
import { formatUtc, parseUtcTimestamp } from '#shared/time/time.ts';
import { useUrlState } from '#renderer/ui/hooks/url-state.ts';
import { useDebounced } from '#renderer/ui/hooks/use-debounced.ts';

/** A drag passes many hours, and browsers limit how often the address may change. */
const WRITE_DELAY = 250;

/** Null, which stands for the present, where the address has no time that the slider reaches. */
export function parseFrameTime(text: string | null, first: number, last: number): number | null {
  const named = parseUtcTimestamp(text ?? '');
  const time = named === null ? NaN : frameTimeAt(named);
  return time >= first && time <= last ? time : null;
}

/** The hour that the slider was moved to. The address follows it, since the router is too slow for a drag. */
export function useChosenTime(first: number, last: number): [number | null, (time: number | null) => void] {
  const [query, updateQuery] = useUrlState();
  const named = parseFrameTime(query.get('time'), first, last);
  const [chosen, setChosen] = useState(named);

  // A link or the Back button, unlike our own changes, sets the hour from the address.
  const [{ key }, navigation] = [useLocation(), useNavigationType()];
  const [followed, setFollowed] = useState({ key, named });
  if (key !== followed.key) {
    setFollowed({ key, named });
    const isLinked = navigation === NavigationType.Push && named !== followed.named;
    if (navigation === NavigationType.Pop || isLinked) setChosen(named);
  }

  const isSettled = useDebounced(chosen, WRITE_DELAY) === chosen;
  const write = useEffectEvent(() => {
    const time = chosen === null ? null : formatUtc(chosen);
    if (time !== new URLSearchParams(location.search).get('time')) updateQuery({ time });
  });
  useEffect(() => {
    if (isSettled) write();
  }, [isSettled, chosen]);
  return [chosen, setChosen];
}
