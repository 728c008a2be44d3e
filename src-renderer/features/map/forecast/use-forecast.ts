import { useEffect, useState } from 'react';
import { FRAME_REACH, FRAME_STEP, frameTimeAt, type ForecastField } from '#shared/domain/forecast.ts';
import type { Lake } from '#shared/domain/geography/lakes.ts';
import { clamp } from '#shared/units/numbers.ts';
import {
  useFrame,
  useIsFrameHere,
  useNextFrame,
  useSavedFrames,
  type FrameState,
} from '#renderer/data/forecast.ts';
import { useNow } from '#renderer/ui/hooks/local-time.ts';
import { useDebounced } from '#renderer/ui/hooks/use-debounced.ts';
import { useIsMobile } from '#renderer/ui/style/common-styles.ts';
import { useChosenTime } from './use-chosen-time.ts';

const SLIDER_DELAY = 500;
/** How long playback shows each frame. Particles need longer to show a flow. */
const FRAME_TIME = { temperature: 1500, flow: 3000, flowOnMobile: 5000 };

export interface Timeline {
  first: number;
  present: number;
  last: number;
  time: number;
  isPlaying: boolean;
  moveTo: (time: number) => void;
  togglePlaying: () => void;
  /** Back to the present, which the time then follows. */
  reset: () => void;
}

export interface Forecast extends FrameState {
  field: ForecastField | null;
  timeline: Timeline;
}

/** The frame on show, and the time slider's state. */
export function useForecast(field: ForecastField | null, lake: Lake | null): Forecast {
  const isMobile = useIsMobile();
  const present = frameTimeAt(useNow());
  const first = present - (isMobile ? 0 : FRAME_REACH.back * FRAME_STEP);
  const last = present + FRAME_REACH.ahead * FRAME_STEP;

  const [chosen, setChosen] = useChosenTime(first, last);
  const [wantsToPlay, setWantsToPlay] = useState(false);
  const time = clamp(chosen ?? present, first, last);

  // Dragging passes many frames, and only one that the user stops on is worth fetching.
  const isHere = useIsFrameHere();
  const rested = useDebounced(time, SLIDER_DELAY);
  const [lastAsked, setLastAsked] = useState(time);
  const isDue =
    chosen === null || wantsToPlay || rested === time || (field !== null && isHere({ field, lake, time }));
  const asked = isDue ? time : lastAsked;
  if (asked !== lastAsked) setLastAsked(asked);

  const { frame, isLoading, problem } = useFrame({ field, lake, time: asked });
  if (wantsToPlay && (field === null || problem !== null || time >= last)) setWantsToPlay(false);

  const isShowing = frame !== undefined && !isLoading;
  useSavedFrames({ field: frame ? field : null, lake, time: present });
  useNextFrame({ field: wantsToPlay && isShowing ? field : null, lake, time });
  const frameTime = FRAME_TIME[field === 'temperature' ? field : isMobile ? 'flowOnMobile' : 'flow'];
  useEffect(() => {
    if (!wantsToPlay || !isShowing) return;
    const timer = setTimeout(() => setChosen(time + FRAME_STEP), frameTime);
    return () => clearTimeout(timer);
  }, [wantsToPlay, isShowing, time, frameTime, setChosen]);

  const timeline: Timeline = {
    first,
    present,
    last,
    time,
    isPlaying: wantsToPlay,
    moveTo: (moved) => {
      setChosen(moved);
      if (isMobile) setWantsToPlay(false);
    },
    togglePlaying: () => {
      if (!wantsToPlay) setChosen(time < last ? time + FRAME_STEP : present);
      setWantsToPlay(!wantsToPlay);
    },
    reset: () => {
      setChosen(null);
      setWantsToPlay(false);
    },
  };
  return { field, frame, isLoading: isLoading || asked !== time, problem, timeline };
}
