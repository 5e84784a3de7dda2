import type { JSX } from 'preact';
import type { Question, Verdict } from '../../messages/codes/audit-words.ts';
import { QUESTIONS, type SiteReport, STANDINGS } from '../../report/audit.ts';
import { useLanguage } from '../texts/context.ts';
import { Icon } from '../ui/icon.tsx';
import type { Tone } from '../ui/notice.tsx';

const TONES: Record<Verdict, Tone> = {
  yes: 'success',
  partly: 'warning',
  no: 'error',
  unconfirmed: 'info',
  unknown: 'info',
};

/** To allow training is a choice, and no fault. */
function toneOf(question: Question, verdict: Verdict): Tone {
  return question === 'training' && verdict === 'no' ? 'info' : TONES[verdict];
}

export function Answers({ answers }: Pick<SiteReport, 'answers'>): JSX.Element {
  const words = useLanguage().catalog.audit;
  return (
    <div class="answers">
      {QUESTIONS.map((question) => {
        const { verdict, crawlers, signalled } = answers[question];
        const tone = toneOf(question, verdict);
        return (
          <div key={question} class={`card answer stack tight ${tone}`}>
            <h3>{words.questions[question]}</h3>
            <p class="verdict">
              <Icon name={tone} />
              {words.verdicts[verdict]}
            </p>
            {STANDINGS.filter((standing) => crawlers[standing].length > 0).map((standing) => (
              <p key={standing} class="hint">
                {words.standings[standing](crawlers[standing])}
              </p>
            ))}
            {signalled && <p class="hint">{words.trainingSignalled}</p>}
          </div>
        );
      })}
    </div>
  );
}
