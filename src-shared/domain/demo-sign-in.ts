export const DEMO_PASSWORD = 'Seiche-demo-1';
/** The demo sends no mail: every code is this one. */
export const DEMO_CODE = '123456';
