import type { Referral } from '../model/log-report.ts';
import { isRedirect } from '../model/outcome.ts';
import { fingerprintOf } from './fingerprint.ts';
import type { LoggedRequest } from './formats/request.ts';
import { PathCounter, type Reveal } from './path-counter.ts';
import { withoutTags } from './paths.ts';
import type { Visit } from './visits.ts';

interface Assistant {
  source: string;
  /** As the registry spells it. */
  operator: string;
  /** The hosts and Android apps that it is the referrer from, and its other values of `utm_source`. */
  marks: readonly string[];
}

const ASSISTANTS: readonly Assistant[] = [
  {
    source: 'ChatGPT',
    operator: 'OpenAI',
    marks: ['chatgpt.com', 'chat.openai.com', 'com.openai.chatgpt', 'openai', 'chatgpt'],
  },
  { source: 'Perplexity', operator: 'Perplexity', marks: ['perplexity.ai', 'ai.perplexity.app.android', 'perplexity'] },
  { source: 'Copilot', operator: 'Microsoft', marks: ['copilot.microsoft.com', 'copilot.com'] },
  { source: 'Claude', operator: 'Anthropic', marks: ['claude.ai', 'com.anthropic.claude'] },
  { source: 'Gemini', operator: 'Google', marks: ['gemini.google.com', 'com.google.android.apps.bard'] },
  { source: 'Grok', operator: 'xAI', marks: ['grok.com'] },
  { source: 'Meta AI', operator: 'Meta', marks: ['meta.ai'] },
  { source: 'DeepSeek', operator: 'DeepSeek', marks: ['chat.deepseek.com'] },
  { source: 'Le Chat', operator: 'Mistral AI', marks: ['chat.mistral.ai'] },
  { source: 'Duck.ai', operator: 'DuckDuckGo', marks: ['duck.ai'] },
  { source: 'You.com', operator: 'You.com', marks: ['you.com'] },
];

/** Where a browser came from, unless from an assistant, which is given by its place in `ASSISTANTS`. */
export const [UNREFERRED, FROM_SEARCH, FROM_SITE] = [-1, -2, -3];

const BY_MARK = new Map(ASSISTANTS.flatMap(({ marks }, place) => marks.map((mark) => [mark, place])));
const HOSTS = [...BY_MARK.keys()].filter((mark) => mark.includes('.')).map((host) => host.replaceAll('.', '\\.'));
const FROM_ASSISTANT = new RegExp(`^(?:https?|android-app)://(?:www\\.)?(${HOSTS.join('|')})(?:[:/?]|$)`, 'i');
const UTM_SOURCE = /[?&]utm_source=(?:www\.)?([^&#]*)/i;
/** By the start of a name, since engines have one in each country. A referrer too many only keeps a page open. */
const FROM_ENGINE =
  /^[a-z-]+:\/\/(?:[\w-]+\.)*?(?:google|bing|duckduckgo|yahoo|yandex|ya|baidu|ecosia|qwant|startpage|kagi|naver|daum|seznam|sogou|so|mojeek|search|sok|suche)\./i;
const CAMPAIGN = /[?&](?:utm_source|gclid|msclkid|srsltid)=/;
const PATHS_KEPT = 500;
/** Most requests have the same site for their referrer as the one before. */
const lastReferrer = { host: '', source: FROM_SITE };

/**
 * For a browser's request. `FROM_SITE` is a link on any other page, most often one of the site's own. A campaign's tag
 * counts as search does, since it marks a page that visitors are sent to.
 */
export function sourceOf({ referrer, target }: LoggedRequest): number {
  const source = referrerOf(referrer);
  if (source >= 0 || !target.includes('=') || !CAMPAIGN.test(target)) return source;
  // With a referrer, an assistant's tag has only been handed on by the page that the visitor landed on.
  const tag = referrer === '' ? UTM_SOURCE.exec(target)?.[1]?.toLowerCase() : undefined;
  return BY_MARK.get(tag ?? '') ?? FROM_SEARCH;
}

/** The source by the referrer alone. */
export function referrerOf(referrer: string): number {
  if (referrer === '') return UNREFERRED;
  const host = referrer.slice(0, referrer.indexOf('/', 'android-app://'.length) + 1 || undefined);
  if (host !== lastReferrer.host) {
    const from = FROM_ASSISTANT.exec(host)?.[1]?.toLowerCase();
    lastReferrer.source = BY_MARK.get(from ?? '') ?? (FROM_ENGINE.test(host) ? FROM_SEARCH : FROM_SITE);
    lastReferrer.host = host;
  }
  return lastReferrer.source;
}

/** After a redirect the browser asks again, with the same referrer. */
export function isVisitFromAi({ source, status }: Visit): boolean {
  return source >= 0 && !isRedirect(status);
}

/** Counts the visits that AI answers sent. It keeps the landing page, and nothing about the visitor. */
export class Referrals {
  private readonly tallies = ASSISTANTS.map(() => ({ visits: 0, pages: new PathCounter(PATHS_KEPT) }));

  add(visit: Visit, isListed: boolean): void {
    const tally = this.tallies[visit.source];
    if (tally === undefined) return;
    // So that a page counts as one.
    const path = withoutTags(visit.path);
    tally.visits++;
    tally.pages.add(path === visit.path ? visit : { path, ...fingerprintOf(path) }, isListed);
  }

  summary(reveal: Reveal): Referral[] {
    return ASSISTANTS.flatMap(({ source, operator }, place) => {
      const tally = this.tallies[place];
      return tally?.visits ? { source, operator, visits: tally.visits, top: tally.pages.summary(reveal) } : [];
    }).sort((a, b) => b.visits - a.visits || (a.source < b.source ? -1 : 1));
  }
}
