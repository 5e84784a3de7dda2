import * as v from 'valibot';
import {
  applyPreset,
  assertRobotsFile,
  compare,
  type Explanation,
  fix,
  generate,
  gravestFirst,
  lint,
  mainCrawlers,
  type PolicyInput,
  PRESET_NAMES,
  parse,
} from '../index.ts';
import { quote, shorten } from '../messages.ts';
import { changesSummary, editSummary, findingSummary, listed, whole } from './summaries.ts';
import { described, type Tool, tool } from './tool.ts';

const MOST_VERDICTS = 100;
const MOST_URLS = 10_000;
const MOST_AGENTS = 100;

const robotsText = described(v.string(), 'The text of a robots.txt: not its path or address.');

/** A model may pass a file's name or address, which as a robots.txt would allow everything. */
function checked(robots: string): string {
  if (/^[^\s#]*(?:\.txt|:\/\/\S*)$/i.test(robots.trim()) && !/^(?:(?:dis)?allow|sitemap):/i.test(robots))
    throw new Error(
      `${quote(robots)} names a file or a site. Pass the file's text, or use the audit tool for a live site.`,
    );
  assertRobotsFile(robots);
  return robots;
}

function verdictSummary(url: string, { agent, allowed, reason, rule, group, assumed }: Explanation): object {
  const deciding = rule && { ...rule, pattern: shorten(rule.pattern, 200) };
  return {
    url: shorten(url, 200),
    agent: shorten(agent),
    allowed,
    reason,
    rule: deciding,
    group: group && shorten(group.agent),
    assumed,
  };
}

const check = tool({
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
    const file = parse(checked(robots));
    const names = agents?.length ? agents : mainCrawlers.map(({ token }) => token);
    const pairs = urls.flatMap((url) => names.map((agent) => ({ url, agent, allowed: file.isAllowed(url, agent) })));
    const disallowed = pairs.filter(({ allowed }) => !allowed);
    // Where not all fit, what is closed matters most.
    const ordered = pairs.length > MOST_VERDICTS ? [...disallowed, ...pairs.filter(({ allowed }) => allowed)] : pairs;
    const results = ordered.map(
      ({ url, agent }, index) => index < MOST_VERDICTS && verdictSummary(url, file.explain(url, agent)),
    );
    return { total: pairs.length, disallowed: disallowed.length, ...listed('results', results, MOST_VERDICTS) };
  },
});

const lintTool = tool({
  description: 'Finds what crawlers would misread in a robots.txt, the gravest first, each with its line and remedy.',
  input: { robots: robotsText },
  run: ({ robots }) => listed('findings', lint(robots).sort(gravestFirst).map(findingSummary)),
});

const diff = tool({
  description:
    'Proves what changes between two robots.txt files, for every crawler and every URL, with an example of each change.',
  input: { before: robotsText, after: robotsText },
  run({ before, after }) {
    const comparison = compare(checked(before), checked(after));
    return { verdict: comparison.verdict, complete: comparison.complete, ...changesSummary(comparison) };
  },
});

const generateTool = tool({
  description: 'Writes a new robots.txt from a policy. To change a file that exists, use apply, which keeps its rules.',
  input: {
    policy: described(
      v.looseObject({}),
      `Optional keys: presets (${PRESET_NAMES.join(', ')}), disallow, allow and sitemaps (lists), and groups, such as ` +
        '[{"agents": ["GPTBot"], "purposes": ["seo"], "default": "block", "disallow": [], "allow": []}].',
    ),
    env: v.optional(described(v.string(), "One of the policy's environments.")),
  },
  run({ policy, env }) {
    const { text, findings } = generate(policy as PolicyInput, { env });
    return { ...whole('text', text), ...listed('findings', findings.map(findingSummary)) };
  },
});

const apply = tool({
  description:
    'Changes a robots.txt to a stance with a small, proved edit. Returns the new text and a patch, and saves nothing.',
  input: { robots: robotsText, preset: v.picklist(PRESET_NAMES) },
  run({ robots, preset }) {
    const applied = applyPreset(checked(robots), preset);
    return { ...editSummary(applied), ...listed('findings', applied.findings.map(findingSummary)) };
  },
});

const fixTool = tool({
  description:
    'Makes the safe repairs of a robots.txt, and offers those that need a choice. Returns the new text and a patch, and saves nothing.',
  input: {
    robots: robotsText,
    accept: v.optional(described(v.array(v.string()), 'The ids of offered repairs to make too.')),
  },
  run({ robots, accept }) {
    const fixed = fix(checked(robots), { accept });
    const offered = fixed.offered.map(({ id, finding, changes }) => ({
      id,
      message: finding.message,
      ...(changes !== null && changesSummary({ changes, other: [] })),
    }));
    return {
      ...editSummary(fixed),
      ...listed('repaired', fixed.repaired.map(findingSummary)),
      ...listed('offered', offered, 10),
    };
  },
});

/** The tools that work on text alone. */
export const fileTools: Record<string, Tool> = {
  check,
  lint: lintTool,
  diff,
  generate: generateTool,
  apply,
  fix: fixTool,
};
