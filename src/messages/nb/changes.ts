import { CHANGED_FIELDS } from '../../model/change.ts';
import type { ChangeWords } from '../en/changes.ts';
import { shorten, visible } from '../quote.ts';
import { names, quote } from './words.ts';

const LINES_SHOWN = 5;

export const changeWords: ChangeWords = {
  verdicts: {
    same: 'Disse virker likt for alle roboter og alle URL-er.',
    different: 'Disse virker forskjellig.',
    unknown: 'Ingen forskjell ble funnet, men reglene er for innviklede til å bevise at det ikke finnes noen.',
  },
  change: ({ agents, path, after, wholeSite, stillOpen }) => {
    const who = names(agents).replace(/^alle roboter/, 'Alle roboter');
    if (stillOpen !== undefined)
      return `${who} mister hele nettstedet unntatt stier som ${visible(shorten(stillOpen, 200))}`;
    if (wholeSite) return `${who} ${after === 'allowed' ? 'får tilgang til nettstedet' : 'mister hele nettstedet'}.`;
    return `${who} ${after === 'allowed' ? 'får' : 'mister'} tilgang til stier som ${visible(shorten(path, 200))}`;
  },
  rule: (rule) => {
    if (rule === null) return 'ingen regel treffer';
    const lines = rule.lines.slice(0, LINES_SHOWN).join(', ') + (rule.lines.length > LINES_SHOWN ? ', …' : '');
    return `linje ${lines}, ${rule.type === 'allow' ? 'Allow' : 'Disallow'}: ${visible(shorten(rule.pattern))}`;
  },
  onlyIn: {
    google: 'Dette gjelder bare slik Google leser filene.',
    rfc9309: 'Dette gjelder bare slik RFC 9309 leser filene.',
    bing: 'Dette gjelder bare slik Bing skal lese filene, ifølge andres tester.',
    yandex: 'Dette gjelder bare slik Yandex skal lese filene, ifølge andres tester.',
  },
  assumed: (agents) => `Antatt, ikke oppgitt av leverandøren, for ${names(agents, 2)}.`,
  other: ({ kind, agents, before, after }) => {
    if (kind === 'sitemap')
      return `Nettstedskartet ${quote(after ?? before ?? '')} er ${after === null ? 'fjernet' : 'lagt til'}.`;
    if (kind === 'training-preference') {
      return after === null
        ? 'Gruppen __usage_ai-training er fjernet, så filen uttrykker ikke noe ønske om trening.'
        : 'Gruppen __usage_ai-training er lagt til: Stier den lar stå åpne, regnes som samtykke til trening.';
    }
    if (kind === 'unread-text') {
      return `Teksten etter de første 500 KiB er forskjellig, først ved ${quote(after ?? before ?? '')}. De fleste roboter slutter å lese før det.`;
    }
    if (agents.length === 0) {
      return `Linjen ${quote(`${CHANGED_FIELDS[kind]}: ${after ?? before}`)} er ${after === null ? 'fjernet' : 'lagt til'}.`;
    }
    const [from, to] = [before, after].map((value) => (value === null ? 'ingen' : quote(value)));
    return `${CHANGED_FIELDS[kind]} for ${names(agents)} endres fra ${from} til ${to}.`;
  },
};
