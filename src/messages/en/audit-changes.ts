import type { AuditChangeArgs } from '../codes/audit.ts';
import type { ErrorArgs } from '../codes/errors.ts';
import { quote } from '../quote.ts';
import type { Wordings } from '../wording.ts';
import { auditWords } from './audit-words.ts';
import { changeWords } from './changes.ts';
import { errors } from './errors.ts';
import { count, names } from './words.ts';

const UNLESS_MEANT = 'If that was not meant, undo the change. If it was, save a new baseline.';

function refusalText<Code extends keyof ErrorArgs>({ code, args }: { code: Code; args: ErrorArgs[Code] }): string {
  return errors[code](args);
}

export const auditChangeFindings: Wordings<AuditChangeArgs> = {
  'patch-refused': {
    title: 'An edit was left out of the patch',
    problem: ({ preset }) =>
      preset === null ? 'The safe repairs could not be made.' : `The preset ${quote(preset)} could not be applied.`,
    remedy: ({ refusal }) => refusalText(refusal),
  },
  'patch-withheld': {
    title: 'No patch can be made safely',
    problem: ({ cause }) =>
      cause === 'not-seen'
        ? 'The live file could not be read, so there is no patch: a new file might replace rules that you have.'
        : 'The site may have rules that this answer does not show, so there is no patch that might replace them.',
    remedy: () => 'Have the server answer /robots.txt with the file or with 404, or apply the preset to your own copy.',
  },
  'served-differs-from-file': {
    title: 'The live file behaves differently from yours',
    problem: ({ count: amount, change, other }) => {
      const gravest = change === null ? (other === null ? '' : changeWords.other(other)) : changeWords.change(change);
      return `The site's own part of the live robots.txt has ${count(amount, 'difference')} in behaviour from your file. On the live site: ${gravest}`;
    },
    remedy: () => 'Deploy your file and clear the cache, or find the plug-in or person that changed the live one.',
  },
  'not-compared': {
    title: 'The rules could not be compared',
    problem: ({ with: other, cause }) =>
      `The live rules were not compared with ${other === 'file' ? 'your file' : 'the baseline'}, because ${cause === 'not-seen' ? 'robots.txt could not be read' : 'they are too intricate to prove alike'}.`,
    remedy: () => 'Do not take this as a match. Compare the two texts yourself.',
  },
  'not-in-baseline': {
    title: 'The site is new',
    problem: () => 'The baseline does not have this site, so all of its findings are shown.',
    remedy: () => 'Save a new baseline to follow it from now on.',
  },
  'robots-state-changed': {
    title: 'robots.txt is answered differently',
    problem: ({ before, after }) =>
      `robots.txt was ${auditWords.states[before]} in the baseline, and is now ${auditWords.states[after]}.`,
    remedy: () => UNLESS_MEANT,
  },
  'rules-changed': {
    title: 'The rules have changed',
    problem: ({ change }) => `Since the baseline: ${changeWords.change(change)}`,
    remedy: () => UNLESS_MEANT,
  },
  'extras-changed': {
    title: 'A sitemap, delay or signal has changed',
    problem: ({ other }) => `Since the baseline: ${changeWords.other(other)}`,
    remedy: () => UNLESS_MEANT,
  },
  'verdict-changed': {
    title: "A page's verdict has changed",
    problem: ({ agents, url, after }) =>
      `${quote(url)} is now ${after} for ${names(agents)}, through a redirect or a copy of robots.txt that a browser does not get.`,
    remedy: () => UNLESS_MEANT,
  },
  'server-changed': {
    title: 'The server answers differently',
    problem: ({ agents, url, before, after }) =>
      `For ${names(agents)}, the answer at ${quote(url)} went from "${auditWords.server[before]}" to "${auditWords.server[after]}".`,
    remedy: () => UNLESS_MEANT,
  },
  'finding-resolved': {
    title: 'A finding is gone',
    problem: ({ resolvedCode }) => `The baseline had the finding ${quote(resolvedCode)}, and this audit does not.`,
    remedy: () => 'Save a new baseline.',
  },
};
