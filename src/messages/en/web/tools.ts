import { count } from '../words.ts';
import { audit } from './audit.ts';
import { compare } from './compare.ts';
import { crawlers } from './crawlers.ts';
import { edit } from './edit.ts';
import { guide } from './guide.ts';
import { logs } from './logs.ts';
import { urls, why } from './urls.ts';

export const tools = {
  working: 'Working…',
  tally: {
    error: (amount: number) => count(amount, 'error'),
    warning: (amount: number) => count(amount, 'warning'),
    info: (amount: number) => count(amount, 'note'),
  },
  editor: {
    placeholder: 'Paste a robots.txt here, or drop the file',
    phrases: { Completions: 'Suggestions', 'Control character': 'Invisible character' },
  },
  presets: {
    'no-ai-training': 'Refuse AI training',
    'allow-ai-search': 'Let AI search in',
    'no-ai': 'Block all AI',
    shop: 'Close cart, checkout and search',
    'allow-all': 'Open the site',
    'block-all': 'Close the site',
  },
  effects: { before: 'Before', after: 'After', allNames: (amount: number) => `All ${amount} names` },
  compare,
  crawlers,
  edit,
  urls,
  why,
  audit,
  logs,
  guide,
};

export type ToolTexts = typeof tools;
