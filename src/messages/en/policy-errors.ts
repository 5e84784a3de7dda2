import type { ErrorMaker } from '../error.ts';
import { errorMaker } from '../error.ts';
import { quote, shorten, visible } from '../quote.ts';
import type { NoArgs, Sentences } from '../wording.ts';
import { count, didYouMean, joined, names } from './words.ts';

export interface PolicyErrorArgs {
  'policy-not-json': { detail: string };
  'policy-unknown-key': { key: string; suggestion: string | null };
  'policy-bad-value': { key: string; expected: string; received: string };
  'policy-too-new': { version: number };
  'policy-too-large': { limit: number };
  'unknown-preset': { name: string; suggestion: string | null; known: string[] };
  contradiction: { first: string; second: string };
  'nothing-to-copy': NoArgs;
  'cdn-block-prevails': { agents: string[] };
  'edit-has-side-effect': { agents: string[]; path: string | null };
  'edit-falls-short': { agents: string[] };
  'export-not-proved': NoArgs;
}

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

export const policyErrors: Sentences<PolicyErrorArgs> = {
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
  'nothing-to-copy': () =>
    'The whole site is closed both under * and to Googlebot, so there are no rules to give AI search. Open one of them first.',
  'cdn-block-prevails': ({ agents }) =>
    `Cloudflare's managed block decides this for ${names(agents)}, and no safe edit of your own part overrules it. Change the robots.txt setting in Cloudflare's dashboard.`,
  'edit-has-side-effect': ({ agents, path }) =>
    `The edit would also change ${path === null ? 'the delay or signals' : `access to ${quote(path)}`} for ${names(agents)}, so it was not made. Repair the file's errors first.`,
  'edit-falls-short': ({ agents }) =>
    `The edit would not take effect for ${names(agents)}, so it was not made. Repair the file's errors first.`,
  'export-not-proved': () => 'The rules are too intricate to prove who is shut out, so no server rules were written.',
};

export const policyError: ErrorMaker<PolicyErrorArgs> = errorMaker(policyErrors);
