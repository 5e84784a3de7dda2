import { Parser } from 'htmlparser2';

/** Browsers flatten what lies deeper. The parser's time grows with the square of the depth. */
const DEEPEST = 512;

export interface HtmlVisitor {
  /** `open` has the elements around it, and then the element itself. */
  element(name: string, attributes: Record<string, string>, open: readonly string[]): void;
  /** `open` has the elements around the text, from the outermost in. */
  text(part: string, open: readonly string[]): void;
}

export function walkHtml(html: string, visitor: HtmlVisitor): void {
  const open: string[] = [];
  const parser = new Parser({
    onopentag(name, attributes) {
      if (open.push(name) > DEEPEST) parser.pause();
      // A template's content is no part of the page.
      if (!open.includes('template')) visitor.element(name, attributes, open);
    },
    onclosetag: () => open.pop(),
    ontext: (part) => visitor.text(part, open),
  });
  parser.end(html);
}
