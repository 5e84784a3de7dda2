/** Markup that is safe to put in a page. Only `html` makes it. */
class Markup {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

export type { Markup };
export type Content = Markup | string | number | false | null | readonly Content[];

/** Control characters too: as references they stay exact in a copy, and cannot steer a terminal that prints the page. */
const ESCAPED = /[&<>"']|[^\P{C}\n\t]/gu;

function render(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (content === null || content === false) return '';
  if (typeof content === 'object') return content.map(render).join('');
  return String(content).replace(ESCAPED, (character) => `&#${character.codePointAt(0)};`);
}

/** A template in which every value is escaped, unless it is itself a result of this template. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(parts.reduce((text, part, index) => text + render(values[index - 1] ?? null) + part));
}

const BASE_STYLE = `
:root { color-scheme: light dark; --text: #1c2330; --muted: #566070; --line: #d9dee6; --paper: #fff; --warn: #8a4b00 }
@media screen and (prefers-color-scheme: dark) {
  :root { --text: #e6e9ef; --muted: #a3adbd; --line: #38404d; --paper: #161a21; --warn: #f0b35e }
}
body { max-width: 62rem; margin: 2rem auto; padding: 0 1rem; font: 15px/1.5 system-ui, sans-serif;
  color: var(--text); background: var(--paper); overflow-wrap: break-word }
h1 { font-size: 1.7rem } h2 { font-size: 1.25rem; margin-top: 2.2rem } h3 { font-size: 1rem }
h2, h3 { break-after: avoid } tr { break-inside: avoid }
table { width: 100%; border-collapse: collapse }
th, td { padding: .35rem .6rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top }
.scrolls { overflow-x: auto } .muted { color: var(--muted) }
.number { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums }`;

/** One self-contained page, which may run no script and load nothing. `style` must be the product's own text. */
export function htmlPage(title: string, body: Content, style = '', language = 'en'): string {
  return html`<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${new Markup(BASE_STYLE + style)}</style>
</head>
<body><main>${body}</main></body>
</html>
`.text;
}
