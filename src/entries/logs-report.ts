export type { DayChart } from '../report/logs/chart.ts';
export { logCsv } from '../report/logs/csv.ts';
export { logHtml } from '../report/logs/html.ts';
export { logNotes, scanNotes } from '../report/logs/notes.ts';
export { logText } from '../report/logs/text.ts';
export { type LogSection, type LogTable, type LogView, logView } from '../report/logs/view.ts';
