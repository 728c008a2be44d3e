export const analysisCalls = {} as const;
