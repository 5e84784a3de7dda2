import type { ToolTexts } from '../../en/web/tools.ts';
import { count } from '../words.ts';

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
  exampleUrl: 'Eksempel',
  cost: {
    title: 'Hva vil endringen koste?',
    hint: 'Legg til URL-ene eller tilgangsloggene dine, så rangeres endringene etter hva de treffer. Ingenting forlater nettleseren.',
    addLog: 'Legg til logger',
    removeLog: 'Fjern loggen',
    noChanges: 'Det er ingen endring i tilgang å rangere.',
    hits: 'Treffer',
    requests: (amount) => count(amount, 'forespørsel', 'forespørsler'),
    urls: (amount) => count(amount, 'URL i listen', 'URL-er i listen'),
    requestsHit: (hit, total) =>
      `Svaret endres for ${hit.toLocaleString('nb')} av ${count(total, 'forespørsel', 'forespørsler')} fra kjente roboter.`,
    urlsHit: (hit, total) =>
      `Svaret endres for ${hit.toLocaleString('nb')} av ${count(total, 'URL', 'URL-er')} i listen.`,
  },
};
