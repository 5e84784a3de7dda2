import * as v from 'valibot';
import { describeAgent, type Explanation, mainCrawlers, parse, splitAgents } from '../index.ts';
import { shorten } from '../messages.ts';
import { checkedRules, robotsText } from './robots-text.ts';
import { listed } from './summaries.ts';
import { described, type Tool, tool } from './tool.ts';

const MOST_VERDICTS = 100;
const MOST_URLS = 10_000;
const MOST_AGENTS = 100;

function verdictSummary(url: string, { agent, allowed, reason, rule, group, assumed }: Explanation): object {
  return {
    url: shorten(url, 200),
    agent: shorten(agent),
    allowed,
    reason,
    rule: rule && { ...rule, pattern: shorten(rule.pattern, 200) },
    group: group && shorten(group.agent),
    assumed,
  };
}

/** A verdict for "ChatGPT" or a retired name says nothing of the crawler that was meant. */
function unknownAgents(agents: readonly string[]): object {
  const unknown = agents
    .flatMap(splitAgents)
    .map(describeAgent)
    .filter(({ crawler, name }) => crawler === null && name !== '*')
    .map(({ name, isRetired, suggestion }) => ({ name: shorten(name), isRetired, suggestion }));
  return unknown.length === 0 ? {} : listed('unknownAgents', unknown);
}

export const checkTool: Tool = tool({
  description:
    'Says whether crawlers may fetch URLs under a robots.txt, as each crawler reads it, with the deciding line.',
  input: {
    robots: robotsText,
    urls: v.optional(
      described(v.pipe(v.array(v.string()), v.minLength(1), v.maxLength(MOST_URLS)), 'Whole URLs or paths.'),
      ['/'],
    ),
    agents: v.optional(
      described(
        v.pipe(v.array(v.string()), v.maxLength(MOST_AGENTS)),
        'Crawler names or User-Agent headers. The default is the main crawlers.',
      ),
    ),
  },
  run({ robots, urls, agents }) {
    const file = parse(checkedRules(robots));
    const names = agents?.length ? agents : mainCrawlers.map(({ token }) => token);
    const pairs = urls.flatMap((url) => names.map((agent) => ({ url, agent, allowed: file.isAllowed(url, agent) })));
    const disallowed = pairs.filter(({ allowed }) => !allowed);
    const omitted = pairs.length - MOST_VERDICTS;
    // Where not all fit, what is closed matters most.
    const shown = omitted > 0 ? [...disallowed, ...pairs.filter(({ allowed }) => allowed)] : pairs;
    return {
      total: pairs.length,
      disallowed: disallowed.length,
      results: shown.slice(0, MOST_VERDICTS).map(({ url, agent }) => verdictSummary(url, file.explain(url, agent))),
      ...(omitted > 0 && { resultsOmitted: omitted }),
      ...unknownAgents(names),
    };
  },
});
