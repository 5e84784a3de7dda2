import { count } from '../words.ts';
import { audit } from './audit.ts';
import { edit, urls, why } from './edit.ts';
import { guide } from './guide.ts';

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
  compare: {
    before: { title: 'Before', open: 'Open the old file' },
    after: { title: 'After', open: 'Open the new file' },
    result: 'What changes',
    start: 'Paste, open or drop a file on each side.',
    example: 'Try an example',
    swap: 'Swap sides',
    oneEmpty: 'One side is empty, which counts as a file that allows everything.',
    incomplete: 'The rules are too intricate to prove that there are no more changes than these.',
    text: 'In the text',
    sameText: 'The lines are the same.',
    behaviour: 'In behaviour',
  },
  crawlers: {
    search: { label: 'Search', placeholder: 'Name, company or User-Agent' },
    purpose: 'Purpose',
    allPurposes: 'All purposes',
    shown: (shown: number, total: number, date: string) => `${shown} of ${total} names. The facts are as of ${date}.`,
    none: 'No known crawler matches. One that is not listed here should follow the group for *, unless you name it.',
    obeys: 'Obeys robots.txt',
    fetches: 'Fetches pages',
    yes: 'yes',
    no: 'no',
    vendorPage: (token: string) => `The vendor’s page about ${token}, in a new tab`,
    secondary: 'From secondary sources.',
  },
  edit,
  urls,
  why,
  audit,
  guide,
};

export type ToolTexts = typeof tools;
