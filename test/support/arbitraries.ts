import fc from 'fast-check';

export function textOf(parts, minLength, maxLength) {
  return fc.array(fc.constantFrom(...parts), { minLength, maxLength }).map((list) => list.join(''));
}

/** Patterns over a tiny alphabet, so that they often overlap. */
export const smallPattern = fc
  .tuple(fc.constantFrom('/', '/', '/', '*'), textOf(['a', 'b', '/', '*'], 0, 3), fc.constantFrom('', '', '$'))
  .map((parts) => parts.join(''));

export const smallRule = fc.tuple(fc.constantFrom('Allow', 'Disallow'), smallPattern).map((parts) => parts.join(': '));

/** Every path over an alphabet, up to a length. */
export function allPaths(alphabet, length) {
  const paths = ['/'];
  for (const path of paths) if (path.length <= length) paths.push(...alphabet.map((letter) => path + letter));
  return paths;
}

export const MESSY_NAMES = [
  '*',
  '*',
  'Googlebot',
  'bingbot',
  'Yandex',
  'YandexAdditionalBot',
  'GPTBot',
  'ClaudeBot',
  'Google-Extended',
  'PerplexityBot',
  'ChatGPT-User',
  'AdsBot-Google',
  '__usage_ai-training',
  'OtherBot',
  'GPTBot/1.2',
  'Claude-Bot',
  'Applebot Extended',
  'anthropic-ai',
  'GPTBot, CCBot',
];

const messyLine = fc.oneof(
  { weight: 5, arbitrary: fc.constantFrom(...MESSY_NAMES).map((name) => `User-agent: ${name}`) },
  { weight: 3, arbitrary: smallRule },
  {
    weight: 3,
    arbitrary: fc.constantFrom('Disallow: /', 'Allow: /', 'Disallow:', 'Disallow: /search', 'Allow: /cart/ # kept'),
  },
  {
    weight: 2,
    arbitrary: fc.constantFrom(
      '',
      '# a comment',
      'Crawl-delay: 5',
      'Content-Signal: ai-train=no',
      'Sitemap: https://example.com/s.xml',
    ),
  },
  {
    weight: 1,
    arbitrary: fc.constantFrom(
      'Disalow: /a',
      'Disallow /b',
      'useragent: GPTBot',
      'Disallow: a/',
      'Disallow: /a, /b',
      'Alow: /a',
    ),
  },
);

/** Files as people write them: shared groups, typos, any line ending, and perhaps a BOM or no last line break. */
export const messyFile = fc
  .record({
    lines: fc.array(messyLine, { maxLength: 14, size: 'max' }),
    mark: fc.constantFrom('', '', '\uFEFF'),
    lineBreak: fc.constantFrom('\n', '\n', '\r\n'),
    isEnded: fc.boolean(),
  })
  .map(({ lines, mark, lineBreak, isEnded }) => mark + lines.join(lineBreak) + (isEnded ? lineBreak : ''));

export const CLOUDFLARE_BLOCK = `# BEGIN Cloudflare Managed content
User-agent: *
Content-Signal: search=yes,ai-train=no
Allow: /

User-agent: GPTBot
Disallow: /

User-agent: anthropic-ai
Disallow: /
# END Cloudflare Managed Content

`;
