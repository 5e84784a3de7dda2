import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { Card, FoldedCard, Notice } from '../../internal.ts';
import { useTools, useWholeLanguage } from '../app/language.ts';
import { Button } from '../ui/buttons.tsx';
import { useSettled } from '../ui/hooks.ts';
import { ChosenLogs, replacedBy } from './chosen-logs.tsx';
import { type Closing, useClosing } from './closing.tsx';
import { logFailureText } from './failure.ts';
import type { Target } from './file-names.ts';
import { TYPING_PAUSE, useLogOptions } from './log-options.tsx';
import { type Choice, droppedChoices, LogButtons } from './log-picker.tsx';
import { LogResult } from './log-result.tsx';
import { usePageDrop } from './page-drop.ts';
import { PagesCard, usePages } from './pages-card.tsx';
import { type Reading, useReading } from './reading.ts';
import { useResultInSight } from './result-in-sight.ts';
import { RulesCard, useRules } from './rules-card.tsx';
import { sortChoices } from './sort-choices.ts';

export function LogsView(): JSX.Element {
  const texts = useTools().logs;
  const [logs, setLogs] = useState<Choice[]>([]);
  const [choicesPending, setChoicesPending] = useState(0);
  const [hasChoiceFailed, setChoiceFailed] = useState(false);
  const [isCancelled, setCancelled] = useState(false);
  const rules = useRules();
  const pages = usePages();
  const hasLogs = logs.length > 0;
  const robots = useSettled(rules.given, hasLogs && rules.from === null ? TYPING_PAUSE : 0);
  const [scanOptions, optionFields] = useLogOptions(hasLogs);
  const options = useMemo(() => ({ ...scanOptions, robots, urls: pages.urls }), [scanOptions, robots, pages.urls]);
  // In a folder, a file that cannot be read is skipped and named, where a loose one would lose the whole report.
  const folder = useMemo(
    () => [{ name: logs.map(({ name }) => name).join(', '), files: logs.flatMap(({ files }) => files) }],
    [logs],
  );
  const isWaiting = choicesPending > 0 || pages.isReading;
  const reading = useReading(hasLogs && !isCancelled && !isWaiting ? folder : null, options);
  const [result, showResult] = useResultInSight(reading);
  const closing = useClosing({ ...rules, open: (file) => rules.open(file).then(showResult) });

  const take = async (choices: Choice[], target?: Target): Promise<void> => {
    const sorted = await sortChoices(choices, target);
    const replaced = await replacedBy(sorted.logs, logs);
    const isAlone = sorted.logs.length === 0;
    // A robots.txt that is dropped alone replaces another file. Typed rules would be lost, and one among logs may be a stray.
    if (sorted.rules !== undefined) await (isAlone && rules.from !== null ? rules.open : rules.offer)(sorted.rules);
    pages.add(sorted.lists);
    if (isAlone) return;
    setLogs((old) => [...old.filter((log) => !replaced.includes(log)), ...sorted.logs]);
    setCancelled(false);
    showResult();
  };
  const choose = async (choices: Choice[] | Promise<Choice[]>, target?: Target): Promise<void> => {
    setChoicesPending((pending) => pending + 1);
    setChoiceFailed(false);
    try {
      await take(await choices, target);
    } catch {
      setChoiceFailed(true);
    }
    setChoicesPending((pending) => pending - 1);
  };
  const view = useRef<HTMLDivElement>(null);
  const isOver = usePageDrop(view, (items, target) => choose(droppedChoices(items), target));

  return (
    <div ref={view} class={isOver ? 'stack loose logs drop-zone over' : 'stack loose logs drop-zone'}>
      <div class="halves">
        <Card title={texts.title} hint={texts.hint}>
          <div class="row">
            <LogButtons onChoose={choose} />
          </div>
          {hasChoiceFailed && <Notice tone="error">{texts.notListed}</Notice>}
          <ChosenLogs logs={logs} onChange={setLogs} />
          <p class="hint">{texts.where}</p>
        </Card>
        <div class="stack">
          <RulesCard rules={rules} />
          <PagesCard pages={pages} />
        </div>
      </div>
      <FoldedCard {...texts.more}>{optionFields}</FoldedCard>
      {hasLogs && (
        <div ref={result} class="stack loose log-result">
          {isCancelled ? (
            <div class="card row">
              <p role="status">{texts.cancelled}</p>
              <Button onClick={() => setCancelled(false)}>{texts.again}</Button>
            </div>
          ) : (
            <ReadingState reading={reading ?? NOT_STARTED} closing={closing} onCancel={() => setCancelled(true)} />
          )}
        </div>
      )}
    </div>
  );
}

const NOT_STARTED: Reading = { stage: 'reading', percent: 0 };

interface ReadingStateProps {
  reading: Reading;
  closing: Closing;
  onCancel(): void;
}

function ReadingState({ reading, closing, onCancel }: ReadingStateProps): JSX.Element {
  const language = useWholeLanguage();
  const texts = useTools().logs;
  if (reading.stage === 'done') return <LogResult report={reading.report} closing={closing} />;
  if (reading.stage === 'failed') {
    // A browser refuses to go on with a file that has changed, as the log of a running server does.
    const hasChanged = /NotReadable|NotFound|network error/.test(String(reading.error));
    return <Notice tone="error">{hasChanged ? texts.fileChanged : logFailureText(reading.error, language)}</Notice>;
  }
  return (
    <div class="card row log-progress">
      <label>
        {texts.reading}
        <progress max={100} value={reading.percent} />
      </label>
      <Button onClick={onCancel}>{texts.cancel}</Button>
    </div>
  );
}
