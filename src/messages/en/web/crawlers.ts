export const crawlers = {
  search: { label: 'Search', placeholder: 'Name, company or User-Agent' },
  purpose: 'Purpose',
  allPurposes: 'All purposes',
  shown: (shown: number, total: number, date: string) => `${shown} of ${total} names. The facts are as of ${date}.`,
  none: 'No known crawler matches. One that is not listed here should follow the group for *, unless you name it.',
  retired: (name: string, successor: string | null) =>
    `${name} is a retired name. ${successor === null ? 'It has no successor.' : `The nearest current one is ${successor}.`}`,
  unknownOperator: 'Unknown operator',
  obeys: 'Obeys robots.txt',
  fetches: 'Fetches pages',
  yes: 'yes',
  no: 'no',
  vendorPage: (token: string) => `The vendor’s page about ${token}, in a new tab`,
  source: (token: string) => `The source for ${token}, in a new tab`,
  secondary: 'From secondary sources.',
};
