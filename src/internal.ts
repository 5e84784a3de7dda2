// What the page, the command line and the MCP server need beside the public entries. It is not in `exports`.
export { buildOn } from './access/build-on.ts';
export { isForAiAnswers } from './crawlers/roles.ts';
export { editableText } from './edit/input-checks.ts';
export { type MadeEdit, takeBack } from './lint/take-back.ts';
export { DESKTOP_FILE } from './lists/streams.ts';
export { masked, maskedStrictly, maskUrl } from './model/masking.ts';
export { generateOn, pathsClosedToAll, type Removals } from './policy/apply/generate-on.ts';
export { asLiquid } from './policy/server-rules/shopify.ts';
export { WORDPRESS_FILE } from './policy/server-rules/wordpress.ts';
export { type RemedyView, remedyViews } from './report/audit/remedies-view.ts';
export { AuditReport, Tally } from './report/audit/report.tsx';
export type { Tone } from './report/cells.ts';
export { LogCards } from './report/logs/report.tsx';
export type { TrapControls } from './report/logs/traps-card.tsx';
export { trapId } from './report/logs/traps-view.ts';
export { Card, FoldedCard, Scroller } from './report/ui/card.tsx';
export { WordsContext, withPresetTitles } from './report/ui/context.ts';
export { ColouredLine, FilePreview } from './report/ui/file-preview.tsx';
export { FindingList, LineButton, LongList } from './report/ui/findings.tsx';
export { Icon, type IconName } from './report/ui/icon.tsx';
export { Notice } from './report/ui/parts.tsx';
export { ChangedLines, PatchView } from './report/ui/patch-view.tsx';
export { tokensOf } from './report/ui/syntax.ts';

/** The reader of ZIPs is large, and few need it. */
export const loadZip = (): Promise<typeof import('./lists/zip.ts')> => import('./lists/zip.ts');
