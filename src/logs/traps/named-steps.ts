import { FEWEST_VARIANTS, type Parameter, type Url } from './family.ts';

/** The last steps of a path as a name and a value, in the two ways that sites write filters there. */
const WRITINGS = [/\/([a-z][a-z\d]*(?:_[a-z]+)?)[-:=~_]([^/]+)$/i, /\/([a-z][\w-]*)\/([^/]+)$/i];
const FEWEST_USES = 20;
const MOST_STEPS = 16;

function takenApart(url: Url, writing: RegExp, isName: (name: string) => boolean): Url {
  let base = url.base.replace(/(?:\/page\/\d+)?(?:\/|\.html?)?$/, '');
  // Some sites end the filters with a word, such as `apply`.
  if (!writing.test(base)) base = base.replace(/(?<=.)\/[a-z]+$/, '');
  const parameters: Parameter[] = [];
  for (let found = writing.exec(base); found !== null && parameters.length < MOST_STEPS; found = writing.exec(base)) {
    const { 0: whole, 1: key = '', 2: value = '', index } = found;
    // The first folder is where the filters are, so that no rule starts at the root.
    if (index === 0 || !isName(key)) break;
    parameters.unshift({ key, value, lead: whole.slice(0, -value.length) });
    base = base.slice(0, index);
  }
  return { sampled: url.sampled, base, parameters };
}

/** For each writing that a site uses, its URLs with those steps as their parameters. */
export function withNamedSteps(urls: readonly Url[]): Url[][] {
  const deep = urls.filter(({ base }) => /^(?:\/[^/]+){4}/.test(base));
  return WRITINGS.flatMap((writing) => {
    const long = deep
      .map((url) => takenApart(url, writing, () => true))
      .filter(({ parameters }) => parameters.length > 2);
    if (long.length < FEWEST_VARIANTS / 5) return [];
    const uses = new Map<string, number>();
    for (const { parameters } of long) for (const { key } of parameters) uses.set(key, (uses.get(key) ?? 0) + 1);
    const isName = (name: string): boolean => (uses.get(name) ?? 0) >= Math.min(FEWEST_USES, long.length / 2);
    return [urls.map((url) => takenApart(url, writing, isName))];
  });
}
