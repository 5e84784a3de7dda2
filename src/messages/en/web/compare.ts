import { count } from '../words.ts';

export const compare = {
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
  exampleUrl: 'Example',
  cost: {
    title: 'What would this edit cost?',
    hint: 'Add your URLs or access logs, to rank the changes by what they hit. Nothing leaves your browser.',
    addLog: 'Add logs',
    removeLog: 'Remove the log',
    noChanges: 'There is no change in access to rank.',
    hits: 'Hits',
    requests: (amount: number) => count(amount, 'request'),
    urls: (amount: number) => count(amount, 'listed URL'),
    requestsHit: (hit: number, total: number) =>
      `The verdict changes on ${hit.toLocaleString('en')} of ${count(total, 'request')} by known crawlers.`,
    urlsHit: (hit: number, total: number) =>
      `The verdict changes on ${hit.toLocaleString('en')} of ${count(total, 'listed URL')}.`,
  },
};
