import type { ToolTexts } from '../../en/web/tools.ts';
import { count } from '../words.ts';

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
  exampleUrl: 'Eksempel',
  cost: {
    title: 'Hvad vil ændringen koste?',
    hint: 'Tilføj dine URL’er eller adgangslogge, så ordnes ændringerne efter, hvad de rammer. Intet forlader din browser.',
    addLog: 'Tilføj logge',
    removeLog: 'Fjern loggen',
    noChanges: 'Der er ingen ændring i adgang at ordne.',
    hits: 'Rammer',
    requests: (amount) => count(amount, 'forespørgsel', 'forespørgsler'),
    urls: (amount) => count(amount, 'URL på listen', 'URL’er på listen'),
    requestsHit: (hit, total) =>
      `Svaret ændres for ${hit.toLocaleString('da')} af ${count(total, 'forespørgsel', 'forespørgsler')} fra kendte robotter.`,
    urlsHit: (hit, total) =>
      `Svaret ændres for ${hit.toLocaleString('da')} af ${count(total, 'URL', 'URL’er')} på listen.`,
  },
};
