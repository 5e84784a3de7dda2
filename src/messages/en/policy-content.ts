import { type ErrorMaker, errorMaker } from '../error.ts';
import { quote, shorten, visible } from '../quote.ts';
import type { NoArgs, Sentences } from '../wording.ts';
import type { PolicyArgs } from './policy.ts';
import { didYouMean } from './words.ts';

/** Errors in what a policy says. They stand apart from the rest, because the guard's bundle holds only these. */
export interface ContentErrorArgs {
  'policy-unknown-key': { key: string; suggestion: string | null };
  'policy-bad-value': { key: string; expected: string; received: string };
  'policy-too-new': { version: number };
  'policy-too-large': { limit: number };
  'unknown-preset': { name: string; suggestion: string | null; known: string[] };
  'unknown-operator': { name: string; suggestion: string | null };
  'unknown-environment': { name: string; suggestion: string | null; known: string[] };
  'production-is-top-level': NoArgs;
  'policy-has-fault': { kind: FaultKind; key: string };
  'policy-breaks-expectation': PolicyArgs['expectation-broken'];
  contradiction: { first: string; second: string };
}

export type FaultKind = 'path' | 'name' | 'sitemap' | 'license' | 'url' | 'group' | 'expectation' | 'training';

const FAULTS: Record<FaultKind, string> = {
  path: 'is not one path that starts with / or *',
  name: 'is not one crawler name (a purpose goes in "purposes")',
  sitemap: 'is not one public, absolute URL',
  license: 'is not one public, absolute URL',
  url: 'is neither a path nor a whole URL',
  group: 'is for no crawler',
  expectation: 'is for no crawler',
  training: 'gives __usage_ai-training no "default"',
};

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

export const contentErrors: Sentences<ContentErrorArgs> = {
  'policy-unknown-key': ({ key, suggestion }) =>
    `The policy has an unknown key, ${quote(key)}.${didYouMean(suggestion)}`,
  'policy-bad-value': ({ key, expected, received }) =>
    `${key === '' ? 'The policy' : `In the policy, ${quote(key)}`} must be ${plainly(expected)}, not ${plainly(received)}.`,
  'policy-too-new': ({ version }) =>
    `The policy has format version ${version}, which needs a newer robotsproof than this one.`,
  'policy-too-large': ({ limit }) =>
    `The policy needs more than the ${limit.toLocaleString('en')} bytes of a robots.txt that crawlers read. Use fewer paths or groups.`,
  'unknown-preset': ({ name, suggestion, known }) =>
    `There is no preset ${quote(name)}.${didYouMean(suggestion)} The presets are ${known.join(', ')}.`,
  'unknown-operator': ({ name, suggestion }) =>
    `The registry has no operator ${quote(name)}.${didYouMean(suggestion)} "robotsproof crawlers" lists them.`,
  'unknown-environment': ({ name, suggestion, known }) =>
    `The policy has no environment ${quote(name)}.${didYouMean(suggestion)} It has ${known.map(quote).join(', ')}.`,
  'production-is-top-level': () => 'The top level of a policy is "production". Move that environment there.',
  'policy-has-fault': ({ kind, key }) => `In the policy, ${quote(key)} ${FAULTS[kind]}.`,
  'policy-breaks-expectation': ({ url, expected, agents, rule }) =>
    `The policy expects ${quote(url)} to be ${expected} for ${agents[0]}, but ${rule === null ? 'no rule closes it' : `${quote(rule.text)} decides otherwise`}.`,
  contradiction: ({ first, second }) => `${quote(first)} contradicts ${quote(second)}. Keep only one of them.`,
};

export const contentError: ErrorMaker<ContentErrorArgs> = errorMaker(contentErrors);
