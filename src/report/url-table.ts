import { type Explanation, explainer, parse } from '../core/robots.ts';
import { applyEdits } from '../edit/line-edits.ts';
import { reasonText } from './check-report.ts';
import { toCsv } from './csv.ts';

/** For each agent, 1 for each URL that it may fetch and 0 for the rest. */
export function verdictTable(text: string, urls: readonly string[], agents: readonly string[]): Uint8Array[] {
  const robots = parse(text);
  const columns = new Map<string, Uint8Array>();
  return agents.map((agent) => {
    // Crawlers that read the same groups in the same dialect get the same verdicts.
    const { dialect, group } = robots.explain('/', agent);
    const key = `${dialect} ${group?.lines}`;
    const column = columns.get(key) ?? Uint8Array.from(urls, (url) => Number(robots.isAllowed(url, agent)));
    columns.set(key, column);
    return column;
  });
}

/** Without it, Excel misreads letters outside ASCII. */
const BYTE_ORDER_MARK = '\uFEFF';

/** A row for each URL: each agent's verdict, and after those the line that decides for each. */
export function verdictCsv(text: string, urls: readonly string[], agents: readonly string[]): Blob {
  const robots = parse(text);
  const judges = agents.map((agent) =>
    explainer(robots, agent, (why) => ({ verdict: why.allowed ? 'allowed' : 'disallowed', reason: reasonText(why) })),
  );
  const rows = urls.map((url) => {
    const cells = judges.map((judge) => judge(url));
    return [url, ...cells.map(({ verdict }) => verdict), ...cells.map(({ reason }) => reason)];
  });
  const header = ['url', ...agents, ...agents.map((agent) => `deciding line for ${agent}`)];
  return new Blob([BYTE_ORDER_MARK, toCsv([header, ...rows])]);
}

export interface CellExplanation extends Explanation {
  /** The best matching rule that says the opposite, and lost. */
  rival: Explanation['rule'];
  /** The two are equally long, so Allow won. */
  isTie: boolean;
}

/** More matching rules than this for one URL are not searched for a rival. */
const MOST_RUNNERS_UP = 20;

export function explainCell(text: string, url: string, agent: string): CellExplanation {
  const explanation = parse(text).explain(url, agent);
  const { rule } = explanation;
  const alone = { ...explanation, rival: null, isTie: false };
  let [rest, best] = [text, rule];
  for (let round = 0; rule !== null && best !== null && round < MOST_RUNNERS_UP; round++) {
    // An empty Disallow matches nothing, and still holds the group together.
    rest = applyEdits(rest, [{ line: best.line, action: 'replace', lines: ['Disallow:'] }]);
    best = parse(rest).explain(url, agent).rule;
    if (best !== null && best.type !== rule.type)
      return { ...alone, rival: best, isTie: rule.type === 'allow' && best.pattern.length >= rule.pattern.length };
  }
  return alone;
}
