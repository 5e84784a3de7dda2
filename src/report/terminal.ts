import wrapAnsi from 'wrap-ansi';
import type { TextStyle } from './style.ts';

/** Wraps a paragraph to the style's width, with every line indented. Long words, such as URLs, stay whole. */
export function paragraph(text: string, { width }: TextStyle, indent = 0): string {
  const margin = ' '.repeat(indent);
  const wrapped = width === null ? text : wrapAnsi(text, Math.max(20, width - indent));
  return margin + wrapped.replaceAll('\n', `\n${margin}`);
}
