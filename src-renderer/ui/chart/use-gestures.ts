import { useEffect, useEffectEvent, useRef, useState, type DOMAttributes, type RefObject } from 'react';
import { clamp } from '#shared/units/numbers.ts';
import { panView, timeAcross, VIEW_MOVES, zoomView, type MoveView } from './view-range.ts';

/** A shorter drag is a click. */
const LEAST_DRAG_PIXELS = 6;
const WHEEL_PIXELS_PER_DOUBLING = 250;
const PIXELS_PER_WHEEL_LINE = 16;

const KEY_MOVES = new Map<string, keyof typeof VIEW_MOVES>([
  ['+', 'zoomIn'],
  ['=', 'zoomIn'],
  ['-', 'zoomOut'],
  ['0', 'reset'],
  ['Escape', 'reset'],
  ['ArrowLeft', 'earlier'],
  ['ArrowRight', 'later'],
]);

interface GestureOptions {
  isZoomed: boolean;
  moveView: MoveView;
  /** If set, a drag by mouse or finger gives its ends to this, as fractions of the width, and does not zoom. */
  select: ((from: number, to: number) => void) | null;
  /** Puts the crosshair this far across, or takes it away. */
  point: (fraction: number | null) => void;
  /** Moves the crosshair to the point before or after. */
  step: (direction: -1 | 1) => void;
}

interface Gestures {
  handlers: DOMAttributes<HTMLElement>;
  /** The stretch being dragged out, as fractions of the width. */
  brush: [from: number, to: number] | null;
}

/** Mouse, wheel, touch and keys on the element that covers the plot. */
export function useGestures(
  surface: RefObject<HTMLElement | null>,
  { isZoomed, moveView, select, point, step }: GestureOptions,
): Gestures {
  const pointers = useRef(new Map<number, number>());
  const [brush, setBrush] = useState<Gestures['brush']>(null);
  const width = (): number => surface.current?.clientWidth ?? 1;
  const across = ({ clientX }: { clientX: number }): number =>
    (clientX - (surface.current?.getBoundingClientRect().left ?? 0)) / width();
  const within = (fraction: number): number => clamp(fraction, 0, 1);

  const onWheel = useEffectEvent((event: WheelEvent) => {
    const scale = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE;
    const [dx, dy] = [event.deltaX * scale, event.deltaY * scale];
    const isSideways = event.shiftKey || Math.abs(dx) > Math.abs(dy);
    // With nothing to zoom out of, the wheel goes on scrolling the page.
    if (!isZoomed && !event.ctrlKey && (isSideways || dy > 0)) return;
    event.preventDefault();
    const [shift, anchor] = [(dx || dy) / width(), within(across(event))];
    moveView((view) =>
      isSideways ? panView(view, shift) : zoomView(view, 2 ** (dy / WHEEL_PIXELS_PER_DOUBLING), anchor),
    );
  });
  useEffect(() => {
    // React listens to the wheel passively, and so could not keep the page still.
    const element = surface.current;
    const listener = (event: WheelEvent): void => onWheel(event);
    element?.addEventListener('wheel', listener, { passive: false });
    return () => element?.removeEventListener('wheel', listener);
  }, [surface]);

  const handlers: Gestures['handlers'] = {
    onPointerDown: (event) => {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      const at = across(event);
      pointers.current.set(event.pointerId, at);
      if ((select || event.pointerType !== 'touch') && !event.shiftKey) setBrush([at, at]);
      point(at);
    },
    onPointerMove: (event) => {
      const [before, at] = [pointers.current.get(event.pointerId), across(event)];
      const other = [...pointers.current].find(([id]) => id !== event.pointerId)?.[1];
      if (before !== undefined) pointers.current.set(event.pointerId, at);

      if (before === undefined || brush || (!isZoomed && other === undefined)) {
        if (brush) setBrush([brush[0], within(at)]);
        point(within(at));
        return;
      }
      point(null);
      if (other === undefined) moveView((view) => panView(view, before - at));
      else if ((before - other) * (at - other) > 0)
        moveView((view) => zoomView(view, (before - other) / (at - other), other));
    },
    onPointerUp: (event) => {
      if (!brush) return;
      const ends = [brush[0], within(across(event))];
      const [from, to] = [Math.min(...ends), Math.max(...ends)];
      if ((to - from) * width() < LEAST_DRAG_PIXELS) return;
      if (select) select(from, to);
      else moveView((view) => ({ start: timeAcross(view, from), end: timeAcross(view, to) }));
    },
    onLostPointerCapture: (event) => {
      pointers.current.delete(event.pointerId);
      setBrush(null);
    },
    onPointerLeave: (event) => {
      // A lifted finger also raises this event, just when the user wants to read the values.
      if (event.pointerType !== 'touch') point(null);
    },
    onBlur: () => point(null),
    onDoubleClick: () => moveView(VIEW_MOVES.reset),
    onKeyDown: (event) => {
      const move = KEY_MOVES.get(event.key);
      if (!move || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      if (event.key.startsWith('Arrow') && !event.shiftKey) step(move === 'earlier' ? -1 : 1);
      else moveView(VIEW_MOVES[move]);
    },
  };
  return { handlers, brush };
}
