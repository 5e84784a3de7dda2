export type { LogInput as LogPathOrInput } from '../logs/lines.ts';
export { type ScanOptions as LogFileOptions, scanLogs as scanLogFiles } from '../logs/scan.ts';
