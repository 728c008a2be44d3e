/** Each is named `desktop.*`. The event `changed: desktop` refreshes their queries. */
export const desktopCalls = {} as const;
