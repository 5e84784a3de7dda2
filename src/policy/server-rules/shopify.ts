import { RobotsFile } from '../../core/robots.ts';
import { TRAINING_PREFERENCE } from '../../model/crawler.ts';

/** An `Allow: /` opens nothing among Shopify's own rules, and would cancel a `Disallow: /` of the file. */
const RULES_OF_GROUP = `{% for rule in group.rules -%}
{% unless rule.directive == 'Allow' and rule.value == '/' -%}
{{ rule }}
{% endunless -%}
{% endfor -%}`;

const DEFAULT_GROUPS = `# Shopify's default rules
{% for group in robots.default_groups -%}
{{ group.user_agent }}
${RULES_OF_GROUP}
{% if group.sitemap != blank -%}
{{ group.sitemap }}
{% endif %}
{% endfor -%}
`;

const DEFAULT_RULES_FOR_ALL = `{% for group in robots.default_groups -%}
{% if group.user_agent.value == '*' -%}
${RULES_OF_GROUP}
{% endif -%}
{% endfor -%}
`;

/** Liquid prints the brace that would open a tag. A raw block would not do, since the text could end it. */
function asText(text: string): string {
  return text.replace(/\{(?=[{%])/g, "{{ '{' }}");
}

/** The names with a group of their own that are let in. They would stop reading Shopify's rules under `*`. */
function admittedNames(text: string): string[] {
  const robots = new RobotsFile(text);
  const outline = robots.outline('rfc9309');
  const names = outline.groups.flatMap(({ agents }) => agents.map((entry) => outline.value(entry)));
  return [...new Set(names)].filter(
    (name) => !['', '*', TRAINING_PREFERENCE].includes(name.toLowerCase()) && robots.isAllowed('/', name),
  );
}

/** A robots.txt.liquid for a Shopify theme: the file's own rules, and Shopify's default ones too. */
export function shopifyTemplate(text: string): string {
  const agentLines = admittedNames(text).map((name) => `User-agent: ${asText(name)}\n`);
  const repeated = `# Shopify's default rules hold for these too\n${agentLines.join('')}${DEFAULT_RULES_FOR_ALL}`;
  // The file comes first, so that the lines above its first group do not join one of Shopify's.
  return [`${asText(text.trim())}\n`, ...(agentLines.length === 0 ? [] : [repeated]), DEFAULT_GROUPS].join('\n');
}
