import { type Details, type DetailsByName, FROM_HYPERWATCH, likeChrome } from './shape.ts';

const COMMON: Details = {
  ipRangesUrl: 'https://developers.google.com/static/crawling/ipranges/common-crawlers.json',
  reverseDnsSuffixes: ['googlebot.com'],
  docsUrl: 'https://developers.google.com/crawling/docs/crawlers-fetchers/google-common-crawlers',
};
const SWITCH: Details = { sendsRequests: false, controlsUseOf: ['Googlebot'], docsUrl: COMMON.docsUrl };
const SPECIAL_CASE: Details = {
  ipRangesUrl: 'https://developers.google.com/static/crawling/ipranges/special-crawlers.json',
  reverseDnsSuffixes: ['google.com'],
  docsUrl: 'https://developers.google.com/crawling/docs/crawlers-fetchers/google-special-case-crawlers',
};
const USER_TRIGGERED: Details = {
  reverseDnsSuffixes: ['google.com'],
  docsUrl: 'https://developers.google.com/crawling/docs/crawlers-fetchers/google-user-triggered-fetchers',
};

export const GOOGLE = {
  Googlebot: {
    ...COMMON,
    userAgent:
      'Mozilla/5.0 (Linux; Android 6.0.1; Nexus 5X Build/MMB29P) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/154.0.0.0 Mobile Safari/537.36 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)',
  },
  'Googlebot-Image': { ...COMMON, userAgent: 'Googlebot-Image/1.0' },
  'Googlebot-Video': { ...COMMON, userAgent: 'Googlebot-Video/1.0' },
  'Googlebot-News': SWITCH,
  'Storebot-Google': {
    ...SPECIAL_CASE,
    userAgent:
      'Mozilla/5.0 (X11; Linux x86_64; Storebot-Google/1.0) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/154.0.0.0 Safari/537.36',
    // It crawled from googlebot.com until December 2026.
    reverseDnsSuffixes: ['google.com', 'googlebot.com'],
  },
  'Google-Agent': {
    ...USER_TRIGGERED,
    userAgent:
      'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko; compatible; Google-Agent; +https://developers.google.com/crawling/docs/crawlers-fetchers/google-agent) Chrome/154.0.0.0 Safari/537.36',
    ipRangesUrl: 'https://developers.google.com/static/crawling/ipranges/user-triggered-agents.json',
  },
  'Google-GeminiNotebook': {
    ...USER_TRIGGERED,
    userAgent:
      'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/137.0.0.0 Safari/537.36 (compatible; Google-GeminiNotebook; +https://developers.google.com/crawling/docs/crawlers-fetchers/google-gemininotebook)',
    ipRangesUrl: 'https://developers.google.com/static/crawling/ipranges/user-triggered-fetchers-google.json',
    sourceKind: 'secondary',
  },
  'Google-Extended': SWITCH,
  'Google-InspectionTool': { ...COMMON, userAgent: 'Mozilla/5.0 (compatible; Google-InspectionTool/1.0)' },
  'Google-CloudVertexBot': COMMON,
  GoogleOther: { ...COMMON, userAgent: likeChrome('GoogleOther') },
  'GoogleOther-Image': { ...COMMON, userAgent: 'GoogleOther-Image/1.0' },
  'GoogleOther-Video': { ...COMMON, userAgent: 'GoogleOther-Video/1.0' },
  'AdsBot-Google': {
    ...FROM_HYPERWATCH,
    ...SPECIAL_CASE,
    userAgent: 'AdsBot-Google (+http://www.google.com/adsbot.html)',
  },
  'AdsBot-Google-Mobile': {
    ...SPECIAL_CASE,
    userAgent:
      'Mozilla/5.0 (Linux; Android 6.0.1; Nexus 5X Build/MMB29P) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/154.0.0.0 Mobile Safari/537.36 (compatible; AdsBot-Google-Mobile; +http://www.google.com/mobile/adsbot.html)',
  },
  'Mediapartners-Google': { ...SPECIAL_CASE, userAgent: 'Mediapartners-Google', sourceKind: 'secondary' },
  'APIs-Google': {
    ...SPECIAL_CASE,
    userAgent: 'APIs-Google (+https://developers.google.com/webmasters/APIs-Google.html)',
  },
} satisfies DetailsByName;
