export type { Catalog } from './messages/catalog.ts';
export type { AuditWords } from './messages/en/audit/words.ts';
export { en } from './messages/en/index.ts';
export type { PageTexts } from './messages/en/web/page.ts';
export type { ToolTexts } from './messages/en/web/tools.ts';
export { describeFinding } from './messages/finding.ts';
export { LANGUAGES, type LanguageCode } from './messages/languages.ts';
export { quote, shorten, visible } from './messages/quote.ts';

export { describeReason } from './messages/reason.ts';
