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
};
