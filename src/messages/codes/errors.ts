import type { NoArgs } from '../wording.ts';

/** Why a job was refused. */
export interface ErrorArgs {
  'policy-not-json': { detail: string };
  'policy-unknown-key': { key: string; suggestion: string | null };
  'policy-bad-value': { key: string; expected: string; received: string };
  'policy-too-new': { version: number };
  'policy-too-large': { limit: number };
  'unknown-preset': { name: string; suggestion: string | null; known: string[] };
  contradiction: { first: string; second: string };
  'cannot-edit-format': { format: string };
  'cannot-edit-encoding': { encoding: 'utf-16' | 'invalid-utf-8' };
  'cannot-edit-too-large': NoArgs;
  'edit-too-large': NoArgs;
  'nothing-to-copy': NoArgs;
  'cdn-block-prevails': { agents: string[] };
  'edit-not-proved': NoArgs;
  'edit-has-side-effect': { agents: string[]; path: string | null };
  'edit-falls-short': { agents: string[] };
  'no-rules-to-read': { format: string };
  'export-not-proved': NoArgs;
  'no-such-offer': { id: string };
  'not-a-site': { text: string };
  'private-site': { site: string };
  'bad-header': { name: string | null };
  'bad-page': { text: string };
  'bad-agent': { text: string };
  'audit-too-wide': { what: 'pages' | 'agents' | 'origins'; limit: number };
  'site-list-unreadable': { line: number; text: string };
  'site-list-empty': NoArgs;
  'not-a-baseline': NoArgs;
  'baseline-too-new': { version: number };
  'not-a-sitemap': NoArgs;
  'sitemap-cut-short': NoArgs;
  'sitemap-too-large': { limitInMiB: number };
  'unknown-repair': { code: string; suggestion: string | null };
}
