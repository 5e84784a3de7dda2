import { SIGNAL_VALUES } from '../core/extras.ts';
import { SIZE_LIMIT } from '../core/source.ts';
import { lint } from '../lint/lint.ts';
import { policyError } from '../messages/en/policy-errors.ts';
import { type Finding, gravestFirst } from '../model/finding.ts';
import { checkConsistent } from './contradictions.ts';
import { type PlannedGroup, planGroups } from './plan.ts';
import { presetNotes } from './preset-notes.ts';
import { SECTION_COMMENTS } from './presets.ts';
import { type ContentSignal, type Policy, validatePolicy } from './schema.ts';
import { cleanList, cleanSitemap } from './values.ts';

export interface Generated {
  text: string;
  /** Values that were left out, and what the file costs. The gravest come first. */
  findings: Finding[];
}

/** Writes the robots.txt for a policy. Throws if the policy is malformed or contradicts itself. */
export function generate(input: Policy = {}): Generated {
  const policy = validatePolicy(input);
  checkConsistent(policy);
  const findings: Finding[] = [];
  const groups = planGroups(policy, findings);
  const sitemaps = cleanList(policy.sitemaps, 'sitemaps', cleanSitemap, findings).map((url) => `Sitemap: ${url}`);
  const blocks = [...groups.map(groupLines), sitemaps].filter((lines) => lines.length > 0);
  const text = `${blocks.map((lines) => lines.join('\n')).join('\n\n')}\n`;
  if (text.length > SIZE_LIMIT) throw policyError('policy-too-large', { limit: SIZE_LIMIT });

  const blocked = groups.flatMap(({ names, body }) => (body.disallow.includes('/') ? names : []));
  findings.push(...presetNotes(policy.presets ?? [], blocked));
  return { text, findings: [...findings, ...lint(text)].sort(gravestFirst) };
}

function groupLines({ section, names, body }: PlannedGroup): string[] {
  const comment = SECTION_COMMENTS[section];
  const signal = [...SIGNAL_VALUES['content-signal'].keys()]
    .filter((key) => key in body.contentSignal)
    .map((key) => `${key}=${body.contentSignal[key as keyof ContentSignal]}`);
  // Allow comes first for the old crawlers that stop at the first match.
  const rules = [...body.allow.map((path) => `Allow: ${path}`), ...body.disallow.map((path) => `Disallow: ${path}`)];
  return [
    ...(comment === undefined ? [] : [comment]),
    ...names.map((name) => `User-agent: ${name}`),
    ...(signal.length === 0 ? [] : [`Content-Signal: ${signal.join(', ')}`]),
    ...(body.crawlDelay === undefined ? [] : [`Crawl-delay: ${Number(body.crawlDelay.toFixed(3))}`]),
    // Without a rule the group would run into the next one.
    ...(rules.length === 0 ? ['Allow: /'] : rules),
  ];
}
