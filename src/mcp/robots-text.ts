import * as v from 'valibot';
import { assertRobotsFile } from '../index.ts';
import { quote } from '../messages.ts';
import { described } from './tool.ts';

const FILE_OR_SITE = /^(?:[^\s#:]*(?::\\\S*)?\.txt|\w+:\/\/\S*|[\w-]+(?:\.[\w-]+)+\/?)$/i;
const ESCAPED_LINE_BREAK = /\\n\s*(?:user-agent|(?:dis)?allow) *:/i;

export const robotsText = described(v.string(), 'The text of a robots.txt: not its path or address.');

/** Throws for a model's slips that as a robots.txt would allow everything. */
export function checkedText(robots: string): string {
  const text = robots.trim();
  if (FILE_OR_SITE.test(text)) {
    throw new Error(
      `${quote(robots)} names a file or a site. Pass the file's text, or use the audit tool for a live site.`,
    );
  }
  if (!/[\r\n]/.test(text) && ESCAPED_LINE_BREAK.test(text)) {
    throw new Error('The text is one line, with a backslash and an n for each line break. Pass real line breaks.');
  }
  return robots;
}

/** Also throws for a file in which crawlers find no rules, such as HTML. */
export function checkedRules(robots: string): string {
  assertRobotsFile(checkedText(robots));
  return robots;
}
