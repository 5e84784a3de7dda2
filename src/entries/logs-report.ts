export { logCsv } from '../report/logs/csv.ts';
export { logHtml } from '../report/logs/html.ts';
export { logText } from '../report/logs/text.ts';
export { logNotes, scanNotes } from '../report/logs/view.ts';
