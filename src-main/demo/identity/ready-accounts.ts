/** The first two sign in with `DEMO_PASSWORD`, the last through the simulated Google page. */
export const READY_ACCOUNTS = [
  { username: 'researcher', role: 'Researcher', isFederated: false },
  { username: 'educator', role: 'Educator', isFederated: false },
  { username: 'visitor', role: 'Visitor', isFederated: true },
].map(({ username, role, isFederated }, index) => ({
  username,
  isFederated,
  attributes: {
    sub: `00000000-0000-4000-8000-00000000000${index + 1}`,
    given_name: 'Demo',
    family_name: role,
    email: `${username}@example.org`,
    email_verified: 'true',
    ...(isFederated && { identities: JSON.stringify([{ providerName: 'Google', providerType: 'Google' }]) }),
  },
}));
