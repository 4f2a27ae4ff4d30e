import './text-editor.css';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import { toScreen } from '../../../../src/draw/camera';
import { clamp } from '../../../../src/math/portable';
import type { Scene } from '../../../../src/scene/scene';
import { viewStore } from '../../../editor/view';
import { showRefusal, tryEdit } from '../../../fields/write';
import { t } from '../../../ui/i18n';
import { useTyping } from '../../../ui/typing';
import { type TextPlace, textPlace } from '../tools/text';
import { addLetters, LINE_HEIGHT, SPACING } from './letters';

const WRITE = { label: 'Write text' };
/** In pixels, so that it can be typed in at any zoom. */
const TEXT_SIZES = { least: 12, greatest: 240 };
/** From the baseline down to the foot of its line, in text sizes. */
const BELOW_BASELINE = 0.26;

const discard = (): void => textPlace.setState(null, true);

function Editor({ start, size }: TextPlace): ReactNode {
  const camera = useStore(viewStore, (state) => state.camera);
  const [text, setText] = useState('');
  const [left, baseline] = toScreen(camera, start);
  const fontSize = clamp(size * camera.zoom, TEXT_SIZES.least, TEXT_SIZES.greatest);
  const write = (draft: Scene): string[] => addLetters(draft, text, start, size);
  /** Text that is refused stays, to be shortened. */
  const finish = (): void => {
    if (textPlace.getState()?.start !== start) return;
    const refusal = text.trim() === '' ? undefined : tryEdit(WRITE.label, write);
    if (refusal) showRefusal(refusal);
    else discard();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Escape') discard();
    if (event.key !== 'Enter' || event.shiftKey) return;
    event.preventDefault();
    finish();
  };
  const label = t('Text to make bodies of');
  useTyping(text === '' ? undefined : { label, text, finish, discard });
  // It stays within the canvas, which would otherwise scroll to follow the caret.
  const bottom = Math.max(0, camera.height - baseline - BELOW_BASELINE * fontSize);
  const maxWidth = camera.width - left;
  return (
    <textarea
      className="text-editor"
      aria-label={label}
      style={{ left, bottom, maxWidth, fontSize, lineHeight: LINE_HEIGHT, letterSpacing: `${SPACING}em` }}
      value={text}
      autoFocus
      spellCheck={false}
      onChange={(event) => setText(event.target.value)}
      onKeyDown={onKeyDown}
      // Switching windows, as for an input method's list, is not leaving the text.
      onBlur={({ target }) => document.activeElement !== target && finish()}
    />
  );
}

export function TextEditor(): ReactNode {
  const place = useStore(textPlace);
  return place && <Editor key={place.start.join()} {...place} />;
}
