import {
  afterWebKit,
  type Details,
  type DetailsByName,
  FROM_CRAWLER_USER_AGENTS,
  likeChrome,
  likeWebKit,
} from './shape.ts';

const OPENAI: Details = { docsUrl: 'https://developers.openai.com/api/docs/bots' };
const ANTHROPIC: Details = {
  ipRangesUrl: 'https://claude.com/crawling/bots.json',
  docsUrl:
    'https://support.claude.com/en/articles/8896518-does-anthropic-crawl-data-from-the-web-and-how-can-site-owners-block-the-crawler',
};
const PERPLEXITY: Details = { docsUrl: 'https://docs.perplexity.ai/docs/resources/perplexity-crawlers' };
const META: Details = { docsUrl: 'https://developers.facebook.com/documentation/sharing/webmasters/web-crawlers' };
const AMAZON: Details = { docsUrl: 'https://developer.amazon.com/amazonbot' };
const MISTRAL: Details = { docsUrl: 'https://docs.mistral.ai/robots' };
const MOONSHOT: Details = { docsUrl: 'https://www.kimi.com/policies/kimi-crawlers' };
const COHERE: Details = {
  ...FROM_CRAWLER_USER_AGENTS,
  status: 'undocumented',
  docsUrl: 'https://docs.cohere.com/docs/cohere-web-crawlers',
};

export const AI_COMPANIES = {
  'OAI-SearchBot': {
    ...OPENAI,
    userAgent:
      'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/131.0.0.0 Safari/537.36; compatible; OAI-SearchBot/1.4; +https://openai.com/searchbot',
    ipRangesUrl: 'https://openai.com/searchbot.json',
  },
  'ChatGPT-User': {
    ...OPENAI,
    userAgent: afterWebKit('ChatGPT-User/1.0; +https://openai.com/bot'),
    ipRangesUrl: 'https://openai.com/chatgpt-user.json',
  },
  GPTBot: {
    ...OPENAI,
    userAgent: afterWebKit('GPTBot/1.4; +https://openai.com/gptbot'),
    ipRangesUrl: 'https://openai.com/gptbot.json',
  },
  'OAI-AdsBot': {
    ...OPENAI,
    userAgent: afterWebKit('OAI-AdsBot/1.0; +https://openai.com/adsbot'),
    ipRangesUrl: 'https://openai.com/adsbot.json',
  },
  'Claude-SearchBot': { ...ANTHROPIC, userAgent: likeWebKit('Claude-SearchBot/1.0; +searchbot@anthropic.com') },
  'Claude-User': { ...ANTHROPIC, userAgent: likeWebKit('Claude-User/1.0; +Claude-User@anthropic.com') },
  'Claude-Agent': {
    userAgent:
      'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko; compatible; Claude-Agent/1.0) Chrome/154.0.0.0 Safari/537.36',
    ipRangesUrl: 'https://claude.com/.well-known/sail',
    docsUrl: 'https://support.claude.com/en/articles/18234133',
  },
  ClaudeBot: { ...ANTHROPIC, userAgent: likeWebKit('ClaudeBot/1.0; +claudebot@anthropic.com') },
  PerplexityBot: {
    ...PERPLEXITY,
    userAgent: likeWebKit('PerplexityBot/1.0; +https://perplexity.ai/perplexitybot'),
    ipRangesUrl: 'https://www.perplexity.ai/perplexitybot.json',
  },
  'Perplexity-User': {
    ...PERPLEXITY,
    userAgent: likeWebKit('Perplexity-User/1.0; +https://perplexity.ai/perplexity-user'),
    ipRangesUrl: 'https://www.perplexity.ai/perplexity-user.json',
  },
  'meta-webindexer': {
    ...META,
    userAgent: 'meta-webindexer/1.1 (+https://developers.facebook.com/docs/sharing/webmasters/crawler)',
  },
  'meta-externalfetcher': {
    ...META,
    userAgent: 'meta-externalfetcher/1.1 (+https://developers.facebook.com/docs/sharing/webmasters/crawler)',
  },
  'meta-externalagent': {
    ...META,
    userAgent: 'meta-externalagent/1.1 (+https://developers.facebook.com/docs/sharing/webmasters/crawler)',
  },
  'meta-externalads': {
    ...META,
    userAgent: 'meta-externalads/1.1 (+https://developers.facebook.com/docs/sharing/webmasters/crawler)',
  },
  facebookexternalhit: {
    ...META,
    userAgent: 'facebookexternalhit/1.1 (+http://www.facebook.com/externalhit_uatext.php)',
  },
  'Amzn-SearchBot': {
    ...AMAZON,
    userAgent: likeChrome('Amzn-SearchBot/0.1'),
    ipRangesUrl: 'https://developer.amazon.com/amazonbot/searchbot-ip-addresses/',
  },
  'Amzn-User': {
    ...AMAZON,
    userAgent: likeChrome('Amzn-User/0.1'),
    ipRangesUrl: 'https://developer.amazon.com/amazonbot/live-ip-addresses/',
  },
  Amazonbot: {
    ...AMAZON,
    userAgent: likeChrome('Amazonbot/0.1'),
    ipRangesUrl: 'https://developer.amazon.com/amazonbot/ip-addresses/',
  },
  'MistralAI-Index': {
    ...MISTRAL,
    userAgent: likeWebKit('MistralAI-Index/1.0; +https://docs.mistral.ai/robots'),
    ipRangesUrl: 'https://mistral.ai/mistralai-index-ips.json',
  },
  'MistralAI-User': {
    ...MISTRAL,
    userAgent: likeWebKit('MistralAI-User/1.0; +https://docs.mistral.ai/robots'),
    ipRangesUrl: 'https://mistral.ai/mistralai-user-ips.json',
  },
  'MistralAI-Training': {
    ...MISTRAL,
    userAgent: likeWebKit('MistralAI-Training/1.0; +https://docs.mistral.ai/robots'),
    sourceKind: 'secondary',
  },
  'Kimi-SearchBot': {
    ...MOONSHOT,
    userAgent: afterWebKit('Kimi-SearchBot/1.0; +https://www.kimi.com/policies/kimi-crawlers'),
    ipRangesUrl: 'https://www.kimi.com/policies/kimi-searchbot.json',
  },
  'Kimi-User': {
    ...MOONSHOT,
    userAgent: afterWebKit('Kimi-User/1.0; +https://www.kimi.com/policies/kimi-crawlers'),
    ipRangesUrl: 'https://www.kimi.com/policies/kimi-user.json',
  },
  KimiBot: {
    ...MOONSHOT,
    userAgent: afterWebKit('KimiBot/1.0; +https://www.kimi.com/policies/kimi-crawlers'),
    ipRangesUrl: 'https://www.kimi.com/policies/kimibot.json',
  },
  'cohere-ai': { ...COHERE, userAgent: 'cohere-ai' },
  'cohere-training-data-crawler': { ...COHERE, userAgent: 'cohere-training-data-crawler (+crawler@cohere.ai)' },
  DeepSeekBot: {
    ...FROM_CRAWLER_USER_AGENTS,
    status: 'undocumented',
    userAgent: 'Mozilla/5.0 (compatible; DeepSeekBot/1.0; +https://www.deepseek.com/bot)',
  },
  AI2Bot: {
    userAgent: 'Mozilla/5.0 (compatible) AI2Bot (+https://www.allenai.org/crawler)',
    docsUrl: 'https://allenai.org/crawler',
    sourceKind: 'secondary',
  },
  '__usage_ai-training': { status: 'usage-token', sendsRequests: false, controlsUseOf: ['ClaudeBot'] },
} satisfies DetailsByName;
