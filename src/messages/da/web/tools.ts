import type { ToolTexts } from '../../en/web/tools.ts';
import { count } from '../words.ts';
import { audit } from './audit.ts';
import { edit, urls, why } from './edit.ts';
import { guide } from './guide.ts';

export const tools: ToolTexts = {
  working: 'Arbejder …',
  tally: {
    error: (amount) => count(amount, 'fejl', 'fejl'),
    warning: (amount) => count(amount, 'advarsel', 'advarsler'),
    info: (amount) => count(amount, 'bemærkning', 'bemærkninger'),
  },
  editor: {
    placeholder: 'Indsæt en robots.txt her, eller træk filen hertil',
    phrases: { Completions: 'Forslag', 'Control character': 'Usynligt tegn' },
  },
  presets: {
    'no-ai-training': 'Sig nej til AI-træning',
    'allow-ai-search': 'Tillad AI-søgning',
    'no-ai': 'Bloker al AI',
    shop: 'Luk kurv, kasse og søgning',
    'allow-all': 'Åbn websitet',
    'block-all': 'Luk websitet',
  },
  effects: { before: 'Før', after: 'Efter', allNames: (amount) => `Alle ${amount} navne` },
  compare: {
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
  },
  crawlers: {
    search: { label: 'Søg', placeholder: 'Navn, virksomhed eller User-Agent' },
    purpose: 'Formål',
    allPurposes: 'Alle formål',
    shown: (shown, total, date) => `${shown} af ${total} navne. Oplysningerne er fra ${date}.`,
    none: 'Ingen kendt robot passer. En robot, der ikke står her, bør følge gruppen for *, medmindre du nævner den.',
    obeys: 'Følger robots.txt',
    fetches: 'Henter sider',
    yes: 'ja',
    no: 'nej',
    vendorPage: (token) => `Udbyderens side om ${token}, i en ny fane`,
    secondary: 'Fra sekundære kilder.',
  },
  edit,
  urls,
  why,
  audit,
  guide,
};
