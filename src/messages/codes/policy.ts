import type { NoArgs } from '../wording.ts';

/** Findings about a policy. `key` is where the value stands, such as `groups.0.disallow.2`. */
export interface PolicyArgs {
  'path-left-out': { key: string; value: string; cause: PathFault; suggestions: string[] };
  'path-has-fragment': { key: string; value: string; written: string };
  'group-left-out': { position: number };
  'name-left-out': { key: string; value: string; suggestions: string[] };
  'sitemap-left-out': { key: string; value: string; suggestion: string | null };
  'training-group-left-out': NoArgs;
  'costs-ai-citations': NoArgs;
  'costs-gemini-citations': NoArgs;
  'staging-needs-password': NoArgs;
}

export type PathFault = 'not-rooted' | 'list' | 'control-character' | 'too-long';
