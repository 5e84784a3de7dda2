/** Why a name has a group. */
export type Section =
  'everyone' | 'named' | 'fallback' | 'ai-answers-open' | 'ai-answers' | 'training' | 'skips-wildcard';

export const SECTION_COMMENTS: Partial<Record<Section, string>> = {
  fallback: "# Named so that it does not take another crawler's rules",
  'ai-answers-open': '# AI search, and AI fetching for a user: welcome',
  'ai-answers': '# No AI search, and no AI fetching for a user',
  training: '# No AI training',
  'skips-wildcard': '# These names are not covered by *',
};
