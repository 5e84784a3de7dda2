import type { ToolTexts } from '../../en/web/tools.ts';

export const crawlers: ToolTexts['crawlers'] = {
  search: { label: 'Søk', placeholder: 'Navn, selskap eller User-Agent' },
  purpose: 'Formål',
  allPurposes: 'Alle formål',
  shown: (shown, total, date) => `${shown} av ${total} navn. Opplysningene er fra ${date}.`,
  none: 'Ingen kjent robot passer. En robot som ikke står her, skal følge gruppen for *, med mindre du navngir den.',
  retired: (name, successor) =>
    `${name} er et utgått navn. ${successor === null ? 'Det har ingen etterfølger.' : `Det nærmeste som er i bruk, er ${successor}.`}`,
  unknownOperator: 'Ukjent operatør',
  obeys: 'Følger robots.txt',
  fetches: 'Henter sider',
  yes: 'ja',
  no: 'nei',
  vendorPage: (token) => `Leverandørens side om ${token}, i en ny fane`,
  source: (token) => `Kilden for ${token}, i en ny fane`,
  secondary: 'Fra sekundærkilder.',
};
