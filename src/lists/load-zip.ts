/** The reader of ZIPs is large, and few need it. This stands apart, since any code in internal.ts defeats splitting. */
export const loadZip = (): Promise<typeof import('./zip.ts')> => import('./zip.ts');
