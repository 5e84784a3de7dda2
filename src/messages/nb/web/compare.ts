import type { ToolTexts } from '../../en/web/tools.ts';

export const compare: ToolTexts['compare'] = {
  before: { title: 'Før', open: 'Åpne den gamle filen' },
  after: { title: 'Etter', open: 'Åpne den nye filen' },
  result: 'Dette endres',
  start: 'Lim inn, åpne eller slipp en fil på hver side.',
  example: 'Prøv et eksempel',
  swap: 'Bytt side',
  oneEmpty: 'Den ene siden er tom, og regnes som en fil som tillater alt.',
  incomplete: 'Reglene er for innviklede til å bevise at det ikke finnes flere endringer enn disse.',
  text: 'I teksten',
  sameText: 'Linjene er like.',
  behaviour: 'I praksis',
};
