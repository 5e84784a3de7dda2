import type { ToolTexts } from '../../en/web/tools.ts';

export const compare: ToolTexts['compare'] = {
  before: { title: 'Før', open: 'Åbn den gamle fil' },
  after: { title: 'Efter', open: 'Åbn den nye fil' },
  result: 'Det ændrer sig',
  start: 'Indsæt, åbn eller træk en fil ind i hver side.',
  example: 'Prøv et eksempel',
  swap: 'Byt om',
  oneEmpty: 'Den ene side er tom og tæller som en fil, der tillader alt.',
  incomplete: 'Reglerne er for indviklede til at bevise, at der ikke er flere ændringer end disse.',
  text: 'I teksten',
  sameText: 'Linjerne er ens.',
  behaviour: 'I praksis',
};
