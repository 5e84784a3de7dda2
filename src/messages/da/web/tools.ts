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
  working: 'Arbejder …',
  tally: {
    error: (amount) => count(amount, 'fejl', 'fejl'),
    warning: (amount) => count(amount, 'advarsel', 'advarsler'),
    info: (amount) => count(amount, 'bemærkning', 'bemærkninger'),
  },
  editor: {
    placeholder: 'Indsæt en robots.txt her, eller træk filen hertil',
    phrases: { Completions: 'Forslag', 'Control character': 'Usynligt tegn' },
  },
  presets: {
    'no-ai-training': 'Sig nej til AI-træning',
    'allow-ai-search': 'Tillad AI-søgning',
    'no-ai': 'Bloker al AI',
    shop: 'Luk kurv, kasse og søgning',
    'allow-all': 'Åbn websitet',
    'block-all': 'Luk websitet',
  },
  effects: { before: 'Før', after: 'Efter', allNames: (amount) => `Alle ${amount} navne` },
  compare,
  crawlers,
  edit,
  urls,
  why,
  audit,
  logs,
  guide,
};
