import { applyPreset, compare, fix, lint, PRESET_NAMES, RobotsproofError } from '../../dist/index.js';
import { seededRandom } from '../support/corpus.js';
import { hardFiles } from '../support/hard-files.js';
import { median, milliseconds, report, timeOnce } from '../support/measure.js';

/** The file with one line deleted, flipped, widened or added. */
export function editOneLine(text, random) {
  const lines = text.split('\n');
  const rules = lines.flatMap((line, index) => (/^\s*(?:dis)?allow\s*:/i.test(line) ? [index] : []));
  const at = rules[Math.floor(random() * rules.length)] ?? lines.length - 1;
  const line = lines[at];
  const edits = [
    [],
    [line.replace(/(dis)?allow/i, (_, dis) => (dis ? 'Allow' : 'Disallow'))],
    [line.replace(/\/[^/*]+/, '/*')],
    [line, 'Allow: /*.css$'],
    [line, 'Disallow: /*?*sort=*&*page='],
  ];
  return lines.toSpliced(at, 1, ...edits[Math.floor(random() * edits.length)]).join('\n');
}

/** Runs a job on each file, and reports its times and how often each outcome came. */
function survey(label, files, job, medianTarget) {
  const outcomes = new Map();
  const times = files.map((file) =>
    timeOnce(() => {
      let outcome;
      try {
        outcome = job(file);
      } catch (error) {
        if (!(error instanceof RobotsproofError)) throw error;
        outcome = `refused (${error.code})`;
      }
      outcomes.set(outcome, (outcomes.get(outcome) ?? 0) + 1);
    }),
  );
  const worst = Math.max(...times);
  const figure = `median ${milliseconds(median(times))}, worst ${milliseconds(worst)} (${files[times.indexOf(worst)].name})`;
  const met = worst <= 1000 && (medianTarget === undefined || median(times) <= medianTarget);
  report(label, figure, { text: medianTarget === undefined ? '1 s' : `${medianTarget} ms, 1 s`, met });
  console.log(`    ${[...outcomes].map(([outcome, count]) => `${count} ${outcome}`).join(', ')}`);
}

function surveyAll(kind, files, medianTarget) {
  const random = seededRandom(3);
  const edited = files.map((file) => ({ ...file, after: editOneLine(file.text, random) }));
  const outcomeOf = ({ patch }) => (patch === null ? 'unchanged' : 'edited');
  const isCutShort = ({ code }) => code === 'checks-incomplete';
  survey(
    `lint, ${kind}`,
    files,
    ({ bytes }) => (lint(bytes).some(isCutShort) ? 'cut short' : 'complete'),
    medianTarget,
  );
  survey(
    `compare with a one-line edit, ${kind}`,
    edited,
    ({ text, after }) => compare(text, after).verdict,
    medianTarget,
  );
  survey(`fix, ${kind}`, files, ({ bytes }) => outcomeOf(fix(bytes)));
  for (const preset of PRESET_NAMES) {
    survey(`applyPreset ${preset}, ${kind}`, files, ({ bytes }) => outcomeOf(applyPreset(bytes, preset)), medianTarget);
  }
}

export function run({ corpus }) {
  surveyAll(`${corpus.length} files`, corpus, 1);
  const hard = Object.entries(hardFiles()).map(([name, text]) => ({ name, text, bytes: Buffer.from(text) }));
  surveyAll(`${hard.length} hard 500 KiB files`, hard);
  const oversized = [{ name: 'one repeated rule', text: `User-agent: *\n${'Disallow: /a\n'.repeat(60_000)}` }];
  survey(
    'fix that shortens a file over 500 KiB',
    oversized,
    ({ text }) => `${fix(text, { accept: ['rule-has-no-effect'] }).text.length} characters left`,
  );
}
