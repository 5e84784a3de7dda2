import type { CrawlerWords } from '../en/crawlers.ts';
import { purposeWords } from './purposes.ts';

export const crawlerWords: CrawlerWords = {
  purposes: purposeWords,
  obeysRobots: { yes: 'ja', 'may-not': 'ikke alltid', no: 'nei', unknown: 'ikke oppgitt' },
  crawlDelay: { yes: 'ja', no: 'nei', unknown: 'ikke oppgitt' },
  notes: {
    Googlebot: 'Henter til både Google Søk, AI Overviews og AI Mode. Bruk i Gemini styres av Google-Extended.',
    bingbot:
      'Henter til Bing og Copilot, som ikke har eget navn. Følger etter sigende msnbot-gruppen når den ikke er nevnt.',
    Applebot:
      'Henter til Apples søk. Følger Googlebot-gruppen når den ikke er nevnt. Trening styres av Applebot-Extended.',
    'OAI-SearchBot': 'Avgjør om søk i ChatGPT kan sitere deg. Styres uavhengig av GPTBot.',
    'Claude-SearchBot': 'Bygger indeksen bak søket i Claude. Styres uavhengig av ClaudeBot.',
    PerplexityBot: 'Bygger søkeindeksen til Perplexity. Ifølge Perplexity brukes den ikke til trening.',
    'meta-webindexer': 'Bygger indeksen bak svarene i Meta AI.',
    'ChatGPT-User':
      'Åpner en side når en ChatGPT-bruker ber om det. Ifølge OpenAI gjelder robots.txt kanskje ikke for den.',
    'Claude-User': 'Åpner en side når en Claude-bruker ber om det. Ifølge Anthropic følger den robots.txt.',
    'Perplexity-User':
      'Åpner en side når en Perplexity-bruker ber om det. Ifølge Perplexity ser den vanligvis bort fra robots.txt.',
    GPTBot: 'Samler sider til trening av OpenAIs modeller. Du mister ikke siteringer i ChatGPT ved å blokkere den.',
    ClaudeBot:
      'Samler sider til trening av Anthropics modeller. Du mister ikke siteringer i Claude ved å blokkere den.',
    'Google-Extended':
      'En bryter, ikke en robot: Den gjelder trening av og siteringer i Gemini, men ikke Søk eller AI Overviews.',
    'Applebot-Extended':
      'En bryter, ikke en robot: Den gjelder trening av Apples modeller og påvirker ikke Apples søk.',
    'meta-externalagent': 'Samler sider til trening av Metas modeller, og indekserer dem også for Metas produkter.',
    CCBot: 'Bygger Common Crawl, et åpent arkiv som mange andre trener på.',
    'AdsBot-Google':
      'Sjekker sidene som Google-annonser leder til. Den hopper over *-gruppen, så bare en gruppe som nevner den, teller.',
    '__usage_ai-training':
      'Et ønske som flere leverandører er i ferd med å støtte. Disallow betyr «ikke tren», og en åpen sti betyr samtykke.',
  },
};
