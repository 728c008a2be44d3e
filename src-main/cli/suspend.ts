/**
 * Has Ctrl+Z take effect between two steps of work. Otherwise it could stop the process in the middle of a
 * write to the library, which no other Seiche could then write to until this one was resumed.
 */
export function suspendBetweenWrites(): void {
  // With its one listener gone, the signal has its usual effect.
  process.once('SIGTSTP', () => {
    process.kill(process.pid, 'SIGTSTP');
    setImmediate(suspendBetweenWrites);
  });
}
