/** Drags files from outside over a page, as the system does. The function that it gives drops them. */
export async function dragFiles(page, files) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  const send = (type) => session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
  await send('dragEnter');
  await send('dragOver');
  return async () => {
    await send('dragOver');
    await send('drop');
  };
}
