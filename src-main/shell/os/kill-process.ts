/** For a child that has hung, and so would not act on anything gentler. */
export function killProcess(pid: number | undefined): void {
  // Electron gives 0 for a process that is gone, which to `kill` means our whole group.
  if (!pid) return;
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // The process has just ended by itself.
  }
}
