import { expect, onTestFinished, test, vi } from 'vitest';
import { MINUTE, SECOND } from '#shared/time/time.ts';
import { Recovery } from '#renderer/features/kiosk/recovery.tsx';

// Nothing is drawn, and Fluent is slow to load.
vi.mock('@fluentui/react-components', () => ({}));
vi.mock('#renderer/features/kiosk/look.ts', () => ({}));
vi.mock('#renderer/features/kiosk/idle-reset.tsx', () => ({}));

test('a screen that keeps failing is drawn again ever later, and in the end the page is reloaded', () => {
  const reload = vi.fn();
  vi.useFakeTimers().stubGlobal('location', { reload });
  onTestFinished(() => void vi.useRealTimers().unstubAllGlobals());
  const recovery = Object.assign(new Recovery({}), { setState: vi.fn() });
  const fail = () => {
    const start = Date.now();
    recovery.componentDidCatch();
    vi.runAllTimers();
    return (Date.now() - start) / SECOND;
  };

  expect([fail(), fail()]).toEqual([1, 2]);
  vi.advanceTimersByTime(10 * MINUTE);
  expect(Array.from({ length: 8 }, fail)).toEqual([1, 2, 4, 8, 16, 32, 64, 120]);
  expect(reload).not.toHaveBeenCalled();
  fail();
  expect(reload).toHaveBeenCalledOnce();
  expect(recovery.setState).toHaveBeenCalledTimes(10);
});
