import type { Details, DetailsByName } from './shape.ts';

const WEBZ: Details = {
  docsUrl:
    'https://webz.io/blog/company/from-omgilibot-to-the-webzbot-duo-a-powerful-leap-for-ethical-and-comprehensive-data-collection/',
  sourceKind: 'secondary',
};

export const OTHERS = {
  CCBot: {
    userAgent: 'CCBot/2.0 (https://commoncrawl.org/faq/)',
    obeysRobots: 'yes',
    crawlDelay: 'yes',
    ipRangesUrl: 'https://index.commoncrawl.org/ccbot.json',
    reverseDnsSuffixes: ['crawl.commoncrawl.org'],
    docsUrl: 'https://commoncrawl.org/ccbot',
    sourceKind: 'secondary',
  },
  Bytespider: {
    status: 'undocumented',
    userAgent:
      'Mozilla/5.0 (Linux; Android 5.0) AppleWebKit/537.36 (KHTML, like Gecko) Mobile Safari/537.36 (compatible; Bytespider; spider-feedback@bytedance.com)',
    sourceKind: 'secondary',
  },
  TikTokSpider: {
    status: 'undocumented',
    userAgent:
      'Mozilla/5.0 (Linux; Android 5.0) AppleWebKit/537.36 (KHTML, like Gecko) Mobile Safari/537.36 (compatible; TikTokSpider; ttspider-feedback@tiktok.com)',
    sourceKind: 'secondary',
  },
  'Webzio-Extended': { ...WEBZ, sendsRequests: false, controlsUseOf: ['webzio'] },
  webzio: { ...WEBZ, userAgent: 'webzio (+https://webz.io/bot.html)' },
  AhrefsBot: {
    userAgent: 'Mozilla/5.0 (compatible; AhrefsBot/7.0; +http://ahrefs.com/robot/)',
    obeysRobots: 'yes',
    crawlDelay: 'yes',
    ipRangesUrl: 'https://api.ahrefs.com/v3/public/crawler-ip-ranges',
    reverseDnsSuffixes: ['ahrefs.com', 'ahrefs.net'],
    docsUrl: 'https://ahrefs.com/robot',
    sourceKind: 'secondary',
  },
  SemrushBot: {
    userAgent: 'Mozilla/5.0 (compatible; SemrushBot/7~bl; +http://www.semrush.com/bot.html)',
    obeysRobots: 'yes',
    crawlDelay: 'yes',
    docsUrl: 'https://www.semrush.com/bot/',
    sourceKind: 'secondary',
  },
  MJ12bot: {
    userAgent: 'Mozilla/5.0 (compatible; MJ12bot/v2.0.7; http://mj12bot.com/)',
    obeysRobots: 'yes',
    crawlDelay: 'yes',
    docsUrl: 'https://mj12bot.com/',
    sourceKind: 'secondary',
  },
  dotbot: {
    obeysRobots: 'yes',
    crawlDelay: 'yes',
    docsUrl: 'https://moz.com/help/moz-procedures/crawlers/dotbot',
    sourceKind: 'secondary',
  },
  Twitterbot: {
    userAgent: 'Twitterbot/1.0',
    obeysRobots: 'yes',
    reverseDnsSuffixes: ['twttr.com'],
    docsUrl: 'https://developer.x.com/en/docs/x-for-websites/cards/guides/getting-started',
    sourceKind: 'secondary',
  },
  LinkedInBot: {
    status: 'undocumented',
    userAgent: 'LinkedInBot/1.0 (compatible; Mozilla/5.0; Apache-HttpClient +http://www.linkedin.com)',
    sourceKind: 'secondary',
  },
  'Slackbot-LinkExpanding': {
    userAgent: 'Slackbot-LinkExpanding 1.0 (+https://api.slack.com/robots)',
    obeysRobots: 'no',
    docsUrl: 'https://api.slack.com/robots',
    sourceKind: 'secondary',
  },
  Discordbot: {
    userAgent: 'Mozilla/5.0 (compatible; Discordbot/2.0; +https://discordapp.com)',
    ipRangesUrl: 'https://cdn.discordapp.com/ipranges/discord.json',
    docsUrl:
      'https://support.discord.com/hc/en-us/articles/42500550752919-About-Discord-Link-Previews-and-the-Discordbot',
    sourceKind: 'secondary',
  },
  Pinterestbot: {
    userAgent: 'Mozilla/5.0 (compatible; Pinterestbot/1.0; +https://www.pinterest.com/bot.html)',
    obeysRobots: 'yes',
    crawlDelay: 'yes',
    reverseDnsSuffixes: ['pinterest.com', 'pinterestcrawler.com'],
    docsUrl: 'https://help.pinterest.com/en/business/article/pinterest-crawler',
    sourceKind: 'secondary',
  },
  'archive.org_bot': {
    userAgent: 'Mozilla/5.0 (compatible; archive.org_bot +http://archive.org/details/archive.org_bot)',
    obeysRobots: 'may-not',
    docsUrl: 'https://archive.org/details/archive.org_bot',
    sourceKind: 'secondary',
  },
} satisfies DetailsByName;
