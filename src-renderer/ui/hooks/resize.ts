import { useEffectEvent, useLayoutEffect, useState, type RefObject } from 'react';

type ElementRef = RefObject<HTMLElement | null>;

/** Hears of an element's first size, and of each later one. With null, it waits until there is a ref to watch. */
export function useResize(ref: ElementRef | null, onResize: (element: HTMLElement) => void): void {
  const hear = useEffectEvent(onResize);
  useLayoutEffect(() => {
    const element = ref?.current;
    if (!element) return;
    const observer = new ResizeObserver(() => hear(element));
    observer.observe(element);
    return () => observer.disconnect();
  }, [ref]);
}

/**
 * What follows from an element's width, such as how many columns fit. It is known before the first paint, and
 * a resize renders again only when it changes.
 */
export function useFromWidth<T extends number | boolean>(
  ref: ElementRef,
  fromWidth: (width: number) => T,
  initial: NoInfer<T>,
): T {
  const [value, setValue] = useState(initial);
  const measure = (element: HTMLElement): void => setValue(fromWidth(element.offsetWidth));
  const measureFirst = useEffectEvent(measure);
  useLayoutEffect(() => {
    if (ref.current) measureFirst(ref.current);
  }, [ref]);
  useResize(ref, measure);
  return value;
}
