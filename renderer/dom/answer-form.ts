import './answer-form.css';
import type { Question } from '../../src/scene/kinds/question';
import type { Scene } from '../../src/scene/scene';
import { answerUnit, fixedAnswer, markAnswer, type Verdict } from '../../src/sim/measure/answers';
import type { Readings } from '../../src/sim/measure/readings';
import { element } from './element';

export interface AnswerHost {
  t(english: string): string;
  readings(): Readings | null | undefined;
}

const VERDICTS: Record<Verdict, { mark: string; label: string }> = {
  right: { mark: '✓', label: 'That is right.' },
  wrong: { mark: '✗', label: 'Not quite. Try again.' },
  unreadable: { mark: '?', label: 'Type a number, such as 1.5 or 6.7e-11.' },
  unknown: { mark: '?', label: 'There is nothing to check it against yet.' },
};

/** The box in which a note's question is answered, in the editor and in a page. */
export class AnswerForm {
  private readonly input = element('input', { autocomplete: 'off', autocapitalize: 'off', spellcheck: 'false' });
  private readonly unit = element('span');
  private readonly mark = element('span', { class: 'answer-mark', 'aria-hidden': 'true' });
  private readonly button = element('button', { type: 'submit' });
  private readonly feedback = element('p', { role: 'status' });
  readonly element = element(
    'form',
    { class: 'answer' },
    element('div', {}, element('label', {}, this.input, this.mark), this.unit, this.button),
    this.feedback,
  );
  private asked?: { question: Question; scene: Scene; answer: number | undefined };

  constructor(private readonly host: AnswerHost) {
    this.input.addEventListener('input', () => this.tell(undefined));
    this.element.addEventListener('submit', (event) => {
      event.preventDefault();
      const { question, scene } = this.asked!;
      this.tell(markAnswer(this.input.value, question, scene, host.readings()));
    });
  }

  /** `prompt` is the note's text. A verdict goes when the right answer changes, as with a slider. */
  show(question: Question, scene: Scene, prompt: string): void {
    const { asked, host } = this;
    this.element.setAttribute('aria-label', prompt);
    if (this.button.textContent !== host.t('Check')) this.button.textContent = host.t('Check');
    if (asked?.question === question && asked.scene === scene) return;
    const answer = fixedAnswer(question, scene);
    const unit = answerUnit(question, scene);
    this.asked = { question, scene, answer };
    this.unit.textContent = unit ?? '';
    this.input.setAttribute('aria-label', host.t('Your answer') + (unit ? ` (${unit})` : ''));
    if (asked?.question !== question || !Object.is(asked.answer, answer)) this.tell(undefined);
  }

  private tell(verdict: Verdict | undefined): void {
    const { hint, explanation } = this.asked!.question;
    const more = verdict === 'right' ? explanation : verdict === 'wrong' ? hint : undefined;
    this.element.dataset.verdict = verdict ?? '';
    this.input.setAttribute('aria-invalid', String(verdict === 'wrong' || verdict === 'unreadable'));
    this.mark.textContent = verdict ? VERDICTS[verdict].mark : '';
    // New nodes, so that a screen reader says it again for a second wrong answer.
    const told = verdict ? [element('b', {}, this.host.t(VERDICTS[verdict].label)), more ? ` ${more}` : ''] : [];
    this.feedback.replaceChildren(...told);
  }
}
