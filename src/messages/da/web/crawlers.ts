import type { ToolTexts } from '../../en/web/tools.ts';

export const crawlers: ToolTexts['crawlers'] = {
  search: { label: 'Søg', placeholder: 'Navn, virksomhed eller User-Agent' },
  purpose: 'Formål',
  allPurposes: 'Alle formål',
  shown: (shown, total, date) => `${shown} af ${total} navne. Oplysningerne er fra ${date}.`,
  none: 'Ingen kendt robot passer. En robot, der ikke står her, bør følge gruppen for *, medmindre du nævner den.',
  retired: (name, successor) =>
    `${name} er et udgået navn. ${successor === null ? 'Det har ingen efterfølger.' : `Det nærmeste, der er i brug, er ${successor}.`}`,
  unknownOperator: 'Ukendt operatør',
  obeys: 'Følger robots.txt',
  fetches: 'Henter sider',
  yes: 'ja',
  no: 'nej',
  vendorPage: (token) => `Udbyderens side om ${token}, i en ny fane`,
  source: (token) => `Kilden til ${token}, i en ny fane`,
  secondary: 'Fra sekundære kilder.',
};
