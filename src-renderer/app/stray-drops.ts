/** A browser leaves the page for a file or link that is dropped on it. Text can still be dropped in a field. */
export function refuseStrayDrops(): void {
  const refuse = (event: DragEvent): void => {
    const { target, dataTransfer } = event;
    const isInField = target instanceof Element && target.matches('input:read-write, textarea:read-write');
    if (!dataTransfer || (isInField && !dataTransfer.types.includes('Files'))) return;
    event.preventDefault();
    dataTransfer.dropEffect = 'none';
  };
  // These run first, so that whatever wants the drop can still take it.
  addEventListener('dragover', refuse, true);
  addEventListener('drop', refuse, true);
}
