import type { CrawlerRecord } from '../../model/crawler.ts';

export const userFetchers: CrawlerRecord[] = [
  {
    token: 'ChatGPT-User',
    operator: 'OpenAI',
    purpose: 'ai-user',
    main: true,
    userAgent:
      'Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko); compatible; ChatGPT-User/1.0; +https://openai.com/bot',
    obeysRobots: 'may-not',
    ipRangesUrl: 'https://openai.com/chatgpt-user.json',
    docsUrl: 'https://developers.openai.com/api/docs/bots',
  },
  {
    token: 'Claude-User',
    operator: 'Anthropic',
    purpose: 'ai-user',
    main: true,
    userAgent:
      'Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko; compatible; Claude-User/1.0; +Claude-User@anthropic.com)',
    obeysRobots: 'yes',
    obeysWildcardGroup: true,
    crawlDelay: 'yes',
    ipRangesUrl: 'https://claude.com/crawling/bots.json',
    docsUrl:
      'https://support.claude.com/en/articles/8896518-does-anthropic-crawl-data-from-the-web-and-how-can-site-owners-block-the-crawler',
  },
  {
    token: 'Perplexity-User',
    operator: 'Perplexity',
    purpose: 'ai-user',
    main: true,
    userAgent:
      'Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko; compatible; Perplexity-User/1.0; +https://perplexity.ai/perplexity-user)',
    obeysRobots: 'no',
    ipRangesUrl: 'https://www.perplexity.com/perplexity-user.json',
    docsUrl: 'https://docs.perplexity.ai/docs/resources/perplexity-crawlers',
  },
  {
    token: 'meta-externalfetcher',
    operator: 'Meta',
    purpose: 'ai-user',
    main: true,
    userAgent: 'meta-externalfetcher/1.1 (+https://developers.facebook.com/docs/sharing/webmasters/crawler)',
    obeysRobots: 'may-not',
    docsUrl: 'https://developers.facebook.com/documentation/sharing/webmasters/web-crawlers',
  },
  {
    token: 'MistralAI-User',
    operator: 'Mistral AI',
    purpose: 'ai-user',
    main: true,
    userAgent:
      'Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko; compatible; MistralAI-User/1.0; +https://docs.mistral.ai/robots)',
    obeysRobots: 'yes',
    ipRangesUrl: 'https://mistral.ai/mistralai-user-ips.json',
    docsUrl: 'https://docs.mistral.ai/robots',
  },
  {
    token: 'Claude-Agent',
    operator: 'Anthropic',
    purpose: 'ai-user',
    userAgent:
      'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko; compatible; Claude-Agent/1.0) Chrome/154.0.0.0 Safari/537.36',
    ipRangesUrl: 'https://claude.com/.well-known/sail',
    docsUrl: 'https://support.claude.com/en/articles/18234133',
  },
  {
    token: 'Google-Agent',
    operator: 'Google',
    purpose: 'ai-user',
    userAgent:
      'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko; compatible; Google-Agent; +https://developers.google.com/crawling/docs/crawlers-fetchers/google-agent) Chrome/154.0.0.0 Safari/537.36',
    obeysRobots: 'no',
    crawlDelay: 'no',
    ipRangesUrl: 'https://developers.google.com/static/crawling/ipranges/user-triggered-agents.json',
    reverseDnsSuffixes: ['google.com'],
    docsUrl: 'https://developers.google.com/crawling/docs/crawlers-fetchers/google-user-triggered-fetchers',
  },
  {
    token: 'Google-GeminiNotebook',
    operator: 'Google',
    purpose: 'ai-user',
    userAgent:
      'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/137.0.0.0 Safari/537.36 (compatible; Google-GeminiNotebook; +https://developers.google.com/crawling/docs/crawlers-fetchers/google-gemininotebook)',
    obeysRobots: 'no',
    crawlDelay: 'no',
    ipRangesUrl: 'https://developers.google.com/static/crawling/ipranges/user-triggered-fetchers-google.json',
    reverseDnsSuffixes: ['google.com'],
    docsUrl: 'https://developers.google.com/crawling/docs/crawlers-fetchers/google-user-triggered-fetchers',
    sourceKind: 'secondary',
  },
  {
    token: 'Amzn-User',
    operator: 'Amazon',
    purpose: 'ai-user',
    userAgent:
      'Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko; compatible; Amzn-User/0.1) Chrome/154.0.0.0 Safari/537.36',
    obeysRobots: 'may-not',
    crawlDelay: 'no',
    ipRangesUrl: 'https://developer.amazon.com/amazonbot/live-ip-addresses/',
    docsUrl: 'https://developer.amazon.com/amazonbot',
  },
  {
    token: 'Kimi-User',
    operator: 'Moonshot AI',
    purpose: 'ai-user',
    userAgent:
      'Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko); compatible; Kimi-User/1.0; +https://www.kimi.com/policies/kimi-crawlers',
    obeysRobots: 'may-not',
    ipRangesUrl: 'https://www.kimi.com/policies/kimi-user.json',
    docsUrl: 'https://www.kimi.com/policies/kimi-crawlers',
  },
  {
    token: 'Diffbot-User',
    operator: 'Diffbot',
    purpose: 'ai-user',
    docsUrl: 'https://docs.diffbot.com/docs/does-crawl-respect-robotstxt',
  },
  {
    token: 'cohere-ai',
    operator: 'Cohere',
    purpose: 'ai-user',
    status: 'undocumented',
    userAgent: 'cohere-ai',
    docsUrl: 'https://docs.cohere.com/docs/cohere-web-crawlers',
    sourceKind: 'secondary',
  },
];
