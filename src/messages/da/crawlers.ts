import type { CrawlerWords } from '../en/crawlers.ts';
import { purposeWords } from './purposes.ts';

export const crawlerWords: CrawlerWords = {
  purposes: purposeWords,
  obeysRobots: { yes: 'ja', 'may-not': 'ikke altid', no: 'nej', unknown: 'ikke oplyst' },
  crawlDelay: { yes: 'ja', no: 'nej', unknown: 'ikke oplyst' },
  notes: {
    Googlebot: 'Henter til både Google Søgning, AI Overviews og AI Mode. Brug i Gemini styres af Google-Extended.',
    bingbot:
      'Henter til Bing og Copilot, som ikke har sit eget navn. Følger efter sigende msnbot-gruppen, når den ikke er nævnt.',
    Applebot:
      'Henter til Apples søgning. Følger Googlebot-gruppen, når den ikke er nævnt. Træning styres af Applebot-Extended.',
    'OAI-SearchBot': 'Afgør, om søgning i ChatGPT kan citere dig. Styres uafhængigt af GPTBot.',
    'Claude-SearchBot': 'Opbygger indekset bag søgning i Claude. Styres uafhængigt af ClaudeBot.',
    PerplexityBot: 'Opbygger Perplexitys søgeindeks. Ifølge Perplexity bruges den ikke til træning.',
    'meta-webindexer': 'Opbygger indekset bag svarene i Meta AI.',
    'ChatGPT-User':
      'Åbner en side, når en ChatGPT-bruger beder om det. Ifølge OpenAI gælder robots.txt måske ikke for den.',
    'Claude-User': 'Åbner en side, når en Claude-bruger beder om det. Ifølge Anthropic følger den robots.txt.',
    'Perplexity-User':
      'Åbner en side, når en Perplexity-bruger beder om det. Ifølge Perplexity ser den normalt bort fra robots.txt.',
    GPTBot: 'Indsamler sider til træning af OpenAI’s modeller. En blokering koster ikke kildehenvisninger i ChatGPT.',
    ClaudeBot:
      'Indsamler sider til træning af Anthropics modeller. En blokering koster ikke kildehenvisninger i Claude.',
    'Google-Extended':
      'En kontakt, ikke en robot: Den dækker træning af og kildehenvisninger i Gemini, men ikke Søgning eller AI Overviews.',
    'Applebot-Extended':
      'En kontakt, ikke en robot: Den dækker træning af Apples modeller og påvirker ikke Apples søgning.',
    'meta-externalagent': 'Indsamler sider til træning af Metas modeller og indekserer dem også til Metas produkter.',
    CCBot: 'Opbygger Common Crawl, et åbent arkiv, som mange andre træner på.',
    'AdsBot-Google':
      'Tjekker de sider, som Google-annoncer fører til. Den springer *-gruppen over, så kun en gruppe, der nævner den, tæller.',
    '__usage_ai-training':
      'Et ønske, som flere udbydere er ved at understøtte. Disallow betyder »træn ikke«, og en åben sti betyder samtykke.',
  },
};
