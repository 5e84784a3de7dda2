import type { CrawlerWords } from '../en/crawlers.ts';

export const crawlerWords: CrawlerWords = {
  purposes: {
    search: { name: 'Søkemotorer', costOfBlocking: 'Sidene dine forsvinner fra søkemotoren og KI-svarene dens.' },
    'ai-search': { name: 'KI-søk', costOfBlocking: 'KI-svar slutter å sitere og lenke til sidene dine.' },
    'ai-user': {
      name: 'KI som henter for en bruker',
      costOfBlocking: 'En assistent kan ikke åpne siden din når noen ber om det. Noen henter den likevel.',
    },
    'ai-training': {
      name: 'KI-trening',
      costOfBlocking: 'Søk påvirkes ikke. Bare Google-Extended koster også siteringer, i Gemini.',
    },
    archive: { name: 'Arkiver', costOfBlocking: 'Sidene dine kommer ikke med i offentlige nettarkiver.' },
    ads: {
      name: 'Annonser',
      costOfBlocking: 'Annonser som leder til sidene dine eller vises på dem, kan slutte å virke.',
    },
    preview: { name: 'Forhåndsvisning av lenker', costOfBlocking: 'Delte lenker mister bilde og sammendrag.' },
    seo: { name: 'SEO-verktøy', costOfBlocking: 'Verktøyene ser mindre av nettstedet. Søk påvirkes ikke.' },
    other: {
      name: 'Annet',
      costOfBlocking: 'Andre verktøy kan ikke lese sidene dine. Noen kan du selv ha bestilt, som søk på nettstedet.',
    },
  },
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
