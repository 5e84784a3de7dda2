import type { ToolTexts } from '../../en/web/tools.ts';
import { count } from '../words.ts';
import { audit } from './audit.ts';
import { edit, urls, why } from './edit.ts';
import { guide } from './guide.ts';

export const tools: ToolTexts = {
  working: 'Arbeider …',
  tally: {
    error: (amount) => count(amount, 'feil', 'feil'),
    warning: (amount) => count(amount, 'advarsel', 'advarsler'),
    info: (amount) => count(amount, 'merknad', 'merknader'),
  },
  editor: {
    placeholder: 'Lim inn en robots.txt her, eller slipp filen her',
    phrases: { Completions: 'Forslag', 'Control character': 'Usynlig tegn' },
  },
  presets: {
    'no-ai-training': 'Si nei til KI-trening',
    'allow-ai-search': 'Slipp inn KI-søk',
    'no-ai': 'Blokker all KI',
    shop: 'Steng handlekurv, kasse og søk',
    'allow-all': 'Åpne nettstedet',
    'block-all': 'Steng nettstedet',
  },
  effects: { before: 'Før', after: 'Etter', allNames: (amount) => `Alle ${amount} navnene` },
  compare: {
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
  },
  crawlers: {
    search: { label: 'Søk', placeholder: 'Navn, selskap eller User-Agent' },
    purpose: 'Formål',
    allPurposes: 'Alle formål',
    shown: (shown, total, date) => `${shown} av ${total} navn. Opplysningene er fra ${date}.`,
    none: 'Ingen kjent robot passer. En robot som ikke står her, skal følge gruppen for *, med mindre du navngir den.',
    obeys: 'Følger robots.txt',
    fetches: 'Henter sider',
    yes: 'ja',
    no: 'nei',
    vendorPage: (token) => `Leverandørens side om ${token}, i en ny fane`,
    secondary: 'Fra sekundærkilder.',
  },
  edit,
  urls,
  why,
  audit,
  guide,
};
