import { generatedFile, seededRandom } from './corpus.js';

const SIZE = 505_000;

function filled(head, lineAt, tail = '') {
  const parts = [head];
  for (let size = head.length + tail.length, index = 0; size < SIZE; index++) {
    parts.push(lineAt(index));
    size += parts.at(-1).length;
  }
  return parts.join('') + tail;
}

/** Files just under the size limit, each hard in its own way. */
export function hardFiles() {
  const random = seededRandom(5);
  const letter = () => 'abcdefgh'.charAt(Math.floor(random() * 8));
  const field = () => (random() < 0.5 ? 'Allow' : 'Disallow');
  const all = 'User-agent: *\n';
  const names = (count) => Array.from({ length: count }, (_, index) => `User-agent: bot-${index}\n`).join('');
  return {
    ordinary: generatedFile(17_000)
      .slice(0, SIZE)
      .replace(/[^\n]*$/, ''),
    'short wildcards': filled(all, () => `${field()}: /${Array.from({ length: 6 }, () => `*${letter()}`).join('')}\n`),
    'wildcard words': filled(all, (index) => `${field()}: /*word${index}*\n`),
    'many groups': filled(`${all}Disallow: /a\n`, (index) => `User-agent: bot-${index}\nDisallow: /${index}\n`),
    'many groups for one name': filled('', (index) => `${all}Disallow: /${index}/\n`),
    'many names in one group': filled('', (index) => `User-agent: bot-${index}\n`, 'Disallow: /\n'),
    'names by rules': filled(
      names(3000),
      (index) => `Disallow: /${index}/\n`,
      names(3000).replaceAll('\n', '\nAllow: /x\n'),
    ),
    'names with delays': filled('', (index) => `User-agent: bot-${index}\nCrawl-delay: ${index}\n`, 'Disallow: /a\n'),
    signals: filled(all, (index) => `Content-Signal: /*${index}/ ai-train=no\n`, 'Disallow: /a\n'),
    'one line': filled(`${all}Disallow: /`, () => 'a'),
    'one line of wildcards': filled(`${all}Allow: /*a*b\nDisallow: /`, () => `*${letter()}`),
    'one line of spaces': filled(`${all}Disallow: /a`, () => ' ', 'b'),
    'one line of fields': filled(all, (index) => `Disallow: /${index} `),
    'one line of names': filled('User-agent: ', (index) => `bot${index}, `, 'x\nDisallow: /\n'),
    'one repeated rule': filled(all, () => 'Disallow: /a\n'),
    'nested prefixes': filled(all, (index) => `${index % 2 ? 'Allow' : 'Disallow'}: /${'a'.repeat(index)}\n`),
    'misspelt lines': filled(all, (index) => `Disalow: /${index}/\n`),
    'unrooted paths': filled(all, (index) => `Disallow: page${index}/\n`),
    'blank lines': filled(all, () => '\n', 'Disallow: /a\n'),
    prose: filled('', () => 'x\n'),
  };
}
