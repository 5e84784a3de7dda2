import type { Explanation } from '../core/robots.ts';
import { shorten, visible } from '../messages/quote.ts';
import { toJson } from './json.ts';
import type { TextStyle } from './terminal.ts';

/** Writes the verdicts of `check` piece by piece, so that a list of any length can be streamed. */
export interface CheckFormat {
  start: string;
  /** A row is `before`, then its URL as `url` gives it, then `after`. Rows with one verdict share the two. */
  frame(explanation: Explanation): { before: string; after: string };
  url(url: string): string;
  between: string;
  /** `skipped` counts the rows that were not judged. */
  end(skipped: number): string;
}

const PLAIN_TEXT = /^[ -~]*$/;
const PLAIN_JSON = /^[ !#-[\]-~]*$/;

/** The deciding line, or why there is none. */
export function reasonText({ reason, rule, group, assumed }: Explanation): string {
  const whose = group === null ? '' : ` (group ${visible(shorten(group.agent, 40))}${assumed ? ', assumed' : ''})`;
  if (rule !== null)
    return `line ${rule.line}, ${rule.type === 'allow' ? 'Allow' : 'Disallow'}: ${visible(shorten(rule.pattern))}${whose}`;
  if (reason === 'robots-txt') return 'robots.txt is always allowed';
  if (reason === 'unreachable') return 'robots.txt is unreachable, which closes the whole site';
  return reason === 'no-group' ? `no group applies${assumed ? ' (assumed)' : ''}` : `no rule matches${whose}`;
}

export function checkText(agentWidth: number, style: TextStyle): CheckFormat {
  return {
    start: '',
    frame: (explanation) => {
      const verdict = explanation.allowed ? style.green('allowed   ') : style.red('disallowed');
      return {
        before: `${verdict}  ${visible(explanation.agent).padEnd(agentWidth)}  `,
        after: `  ${style.dim(reasonText(explanation))}\n`,
      };
    },
    url: (url) => (PLAIN_TEXT.test(url) ? url : visible(url)),
    between: '',
    end: () => '',
  };
}

export function checkJson(source: string): CheckFormat {
  return {
    start: `{"version":1,"source":${toJson(source)},"results":[\n`,
    frame: (explanation) => ({ before: '{"url":', after: `,${toJson(explanation, 0).slice(1)}` }),
    url: (url) => (PLAIN_JSON.test(url) ? `"${url}"` : toJson(url)),
    between: ',\n',
    end: (skipped) => `\n],"skipped":${skipped}}\n`,
  };
}
