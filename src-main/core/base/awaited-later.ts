/** Keeps Node from taking a failure for unhandled, which would end the process, while other work is awaited. */
export function awaitedLater<T>(work: Promise<T>): Promise<T> {
  work.catch(() => undefined);
  return work;
}
