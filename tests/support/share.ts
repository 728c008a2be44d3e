/** The link in an open Share dialog. */
export const sharedLinkOf = async (page) =>
  new URL(await page.getByRole('dialog').locator('code').textContent());

/** The id of the uploaded image that the link carries. */
export async function uploadedIdOf(page) {
  const token = (await sharedLinkOf(page)).searchParams.get('share');
  return JSON.parse(Buffer.from(token, 'base64url').toString()).i;
}
