import type { ToolTexts } from '../../en/web/tools.ts';
import { count } from '../words.ts';
import { audit } from './audit.ts';
import { compare } from './compare.ts';
import { crawlers } from './crawlers.ts';
import { edit } from './edit.ts';
import { guide } from './guide.ts';
import { logs } from './logs.ts';
import { urls, why } from './urls.ts';

export const tools: ToolTexts = {
  working: 'Arbeider …',
  tally: {
    error: (amount) => count(amount, 'feil', 'feil'),
    warning: (amount) => count(amount, 'advarsel', 'advarsler'),
    info: (amount) => count(amount, 'merknad', 'merknader'),
  },
  editor: {
    placeholder: 'Lim inn en robots.txt her, eller slipp filen her',
    phrases: { Completions: 'Forslag', 'Control character': 'Usynlig tegn' },
  },
  presets: {
    'no-ai-training': 'Si nei til KI-trening',
    'allow-ai-search': 'Slipp inn KI-søk',
    'no-ai': 'Blokker all KI',
    shop: 'Steng handlekurv, kasse og søk',
    'allow-all': 'Åpne nettstedet',
    'block-all': 'Steng nettstedet',
  },
  effects: { before: 'Før', after: 'Etter', allNames: (amount) => `Alle ${amount} navnene` },
  compare,
  crawlers,
  edit,
  urls,
  why,
  audit,
  logs,
  guide,
};
