import type { ErrorArgs } from '../codes/errors.ts';
import { quote, shorten, visible } from '../quote.ts';
import type { Sentences } from '../wording.ts';
import { count, didYouMean, joined, names } from './words.ts';

const KINDS = new Map([
  ['Array', 'a list in [ ]'],
  ['Object', 'an object in { }'],
  ['string', 'text in quotes'],
  ['number', 'a number'],
  ['boolean', 'true or false'],
]);

/** The validator's word for a kind of value, as a person would say it. */
function plainly(kind: string): string {
  return (
    KINDS.get(kind) ??
    visible(shorten(kind)).replaceAll(' | ', ' or ').replace(/^>=/, 'at least ').replace(/^<=/, 'at most ')
  );
}

export const errors: Sentences<ErrorArgs> = {
  'policy-not-json': ({ detail }) => `The policy is not valid JSON in UTF-8: ${visible(shorten(detail, 200))}`,
  'policy-unknown-key': ({ key, suggestion }) =>
    `The policy has an unknown key, ${quote(key)}.${didYouMean(suggestion)}`,
  'policy-bad-value': ({ key, expected, received }) =>
    `${key === '' ? 'The policy' : `In the policy, ${quote(key)}`} must be ${plainly(expected)}, not ${plainly(received)}.`,
  'policy-too-new': ({ version }) =>
    `The policy has format version ${version}, which needs a newer robotsproof than this one.`,
  'policy-too-large': ({ limit }) =>
    `The policy needs more than the ${count(limit, 'byte')} of a robots.txt that crawlers read. Use fewer paths or groups.`,
  'unknown-preset': ({ name, suggestion, known }) =>
    `There is no preset ${quote(name)}.${didYouMean(suggestion)} The presets are ${joined(known)}.`,
  contradiction: ({ first, second }) => `${quote(first)} contradicts ${quote(second)}. Keep only one of them.`,
  'cannot-edit-format': ({ format }) =>
    `This is ${format}, not a robots.txt, so it cannot be edited safely. Start a new plain-text file.`,
  'cannot-edit-encoding': ({ encoding }) =>
    encoding === 'utf-16'
      ? 'The file is UTF-16, so it cannot be edited without loss. Save it as UTF-8 first.'
      : 'The file has bytes that are not valid UTF-8, and an edit would destroy them. Save it as UTF-8 first.',
  'cannot-edit-too-large': () =>
    'The file is over the 500 KiB limit, so any edit would change which rules crawlers see. Shorten it first.',
  'edit-too-large': () => 'The edit would take the file over the 500 KiB limit, where crawlers stop reading.',
  'nothing-to-copy': () =>
    'The whole site is closed both under * and to Googlebot, so there are no rules to give AI search. Open one of them first.',
  'cdn-block-prevails': ({ agents }) =>
    `Cloudflare's managed block decides this for ${names(agents)}, and no safe edit of your own part overrules it. Change the robots.txt setting in Cloudflare's dashboard.`,
  'edit-not-proved': () => 'The rules are too intricate to prove the edit safe, so it was not made.',
  'edit-has-side-effect': ({ agents, path }) =>
    `The edit would also change ${path === null ? 'the delay or signals' : `access to ${quote(path)}`} for ${names(agents)}, so it was not made. Repair the file's errors first.`,
  'edit-falls-short': ({ agents }) =>
    `The edit would not take effect for ${names(agents)}, so it was not made. Repair the file's errors first.`,
  'no-rules-to-read': ({ format }) =>
    `The robots.txt is ${format}, in which crawlers find no rules. It must be plain text in UTF-8.`,
  'export-not-proved': () => 'The rules are too intricate to prove who is shut out, so no server rules were written.',
  'no-such-offer': ({ id }) => `The repair ${quote(id)} is not on offer for this file.`,
  'not-a-site': ({ text }) =>
    `${quote(text)} is not a site's address. Write it like example.com, or in full like https://example.com.`,
  'private-site': ({ site }) => `${quote(site)} is a private address, and only public sites are audited here.`,
  'bad-header': ({ name }) =>
    name === null
      ? 'A header needs a name, a colon and a value, as in "Authorization: Bearer abc".'
      : `The value of the header ${quote(name)} has a character that HTTP cannot carry.`,
  'bad-page': ({ text }) => `${quote(text)} is neither a path that starts with / nor a URL on the audited site.`,
  'bad-agent': ({ text }) => `${quote(text)} is neither a crawler's name nor a User-Agent header.`,
  'audit-too-wide': ({ what, limit }) =>
    `One audit takes at most ${limit} ${{ pages: 'pages', agents: 'crawlers', origins: 'other hosts' }[what]}.`,
  'site-list-unreadable': ({ line, text }) =>
    `Line ${line} of the list, ${quote(text)}, has no site's address. Write it like example.com, or start the line with #.`,
  'site-list-empty': () => 'There is no site in the list.',
  'not-a-baseline': () => 'The baseline is not a whole audit report in JSON or JSON Lines.',
  'baseline-too-new': ({ version }) =>
    `The baseline has format version ${version}, which needs a newer robotsproof than this one.`,
  'not-a-sitemap': () => 'This is not a sitemap: neither sitemap XML in UTF-8, a feed, nor a list of whole URLs.',
  'sitemap-cut-short': () => 'The sitemap is damaged, or stops before its end.',
  'sitemap-too-large': ({ limitInMiB }) => `The sitemap is over the limit of ${limitInMiB} MiB once unpacked.`,
  'unknown-repair': ({ code, suggestion }) => `No finding has the code ${quote(code)}.${didYouMean(suggestion)}`,
};
