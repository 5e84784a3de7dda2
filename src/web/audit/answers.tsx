import type { JSX } from 'preact';
import type { SiteReport } from '../../model/audit-report.ts';
import { type AnswerView, answerViews } from '../../report/audit-view.ts';
import { useLanguage } from '../app/language.ts';
import { Icon } from '../ui/icon.tsx';
import type { Tone } from '../ui/notice.tsx';

const TONES: Record<AnswerView['tone'], Tone> = { good: 'success', bad: 'error', doubtful: 'warning', plain: 'info' };

export function Answers({ report }: { report: SiteReport }): JSX.Element {
  const { catalog } = useLanguage();
  return (
    <div class="answers">
      {answerViews(report, catalog).map(({ question, verdict, tone, reasons }) => (
        <div key={question} class={`card answer stack tight ${TONES[tone]}`}>
          <h3>{question}</h3>
          <p class="verdict">
            <Icon name={TONES[tone]} />
            {verdict}
          </p>
          <p class="hint">{reasons}</p>
        </div>
      ))}
    </div>
  );
}
