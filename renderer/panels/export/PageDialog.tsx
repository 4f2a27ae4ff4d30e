import './page.css';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { shorten } from '../../../src/draw/text';
import { describe, fieldsOf } from '../../../src/scene/describe';
import { withDefaults } from '../../../src/scene/file/read-value';
import { isInstrument } from '../../../src/scene/instruments';
import type { SceneObject } from '../../../src/scene/kinds';
import type { Variable } from '../../../src/scene/kinds/variable';
import { objectTitle } from '../../../src/scene/option-titles';
import { pageAllows, type PageOptions, pageOptionsSchema, PERMISSIONS } from '../../../src/scene/page-options';
import { objectFilter, objectsOfKind, type Scene } from '../../../src/scene/scene';
import { documentStore, edit } from '../../editor/document';
import { setFlag } from '../../editor/flags';
import { objectName } from '../../editor/naming';
import { currentCamera } from '../../editor/view';
import { previewPage } from '../../host/window';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { Dialog, type DialogProps } from '../../ui/Dialog';
import { t } from '../../ui/i18n';
import { showError } from '../../ui/toast';
import { currentPage, savePage } from './files';

/** A longer list is worked in the outline. */
const MAX_LISTED = 60;
/** In text sizes. */
const LABEL_WIDTH = 21;
/** They are never in a page, or only as part of a plot. */
const NOT_OFFERED = ['sweep', 'keptRun', 'comparison', 'dataSet'];

const instruments = objectFilter(
  (object) => isInstrument(object) && !object.hidden && !NOT_OFFERED.includes(object.kind),
);
const looseBodies = objectFilter(
  (object) =>
    (object.kind === 'body' ? object.motion === 'dynamic' : ['softBody', 'rope', 'cloth'].includes(object.kind)) &&
    !object.hidden,
);

function editPage(change: (page: PageOptions) => void): void {
  edit('Set up the student’s page', (draft) => {
    draft.world.page ??= withDefaults(pageOptionsSchema, {}, 'world');
    change(draft.world.page);
  });
}

function setShown(id: string, isShown: boolean): void {
  editPage((page) => {
    const others = page.leftOut?.filter((other) => other !== id) ?? [];
    page.leftOut = isShown ? others : [...others, id];
    if (page.leftOut.length === 0) delete page.leftOut;
  });
}

function openOnThisView(isChosen: boolean): void {
  const { center, zoom, width, height } = currentCamera();
  editPage((page) => {
    if (isChosen) page.view = { center, width: width / zoom, height: height / zoom };
    else delete page.view;
  });
}

/** By what it shows, if it has no name. */
function describeInstrument(object: SceneObject, scene: Scene): string {
  const subject = object.kind === 'variableSlider' && !object.name ? scene.objects[object.variable] : object;
  const shown = object.kind === 'note' ? object.text : object.kind === 'meter' ? object.formula : '';
  return shorten(`${t(objectTitle(object))}: ${subject.name || shown || subject.id}`, LABEL_WIDTH);
}

interface ChoicesProps<Item> {
  title: string;
  items: Item[];
  labelOf(item: Item): string;
  isOn(item: Item): boolean;
  set(item: Item, isOn: boolean): void;
}

function Choices<Item>({ title, items, labelOf, isOn, set }: ChoicesProps<Item>): ReactNode {
  if (items.length === 0 || items.length > MAX_LISTED) return null;
  return (
    <fieldset>
      <legend>{title}</legend>
      {items.map((item, index) => (
        <Checkbox key={index} showLabel label={labelOf(item)} checked={isOn(item)} onChange={(on) => set(item, on)} />
      ))}
    </fieldset>
  );
}

/** Its choices are edits of the scene, and are saved with it. */
export function PageDialog({ onClose }: DialogProps): ReactNode {
  const scene = useStore(documentStore, (state) => state.scene);
  const { world } = scene;
  const labels = new Map(fieldsOf(describe(pageOptionsSchema), {}).map(({ key, label }) => [key, label]));
  const footer = (
    <>
      <Button onClick={onClose}>{t('Close')}</Button>
      <Button onClick={() => currentPage(t('Preview')).then(previewPage).catch(showError)}>
        {t('Preview as a student')}
      </Button>
      <Button variant="primary" onClick={() => savePage().then((isSaved) => isSaved && onClose(), showError)}>
        {t('Export')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('Student’s page')} width={560} onClose={onClose} footer={footer}>
      <div className="page-form">
        <Choices
          title={t('Students may')}
          items={PERMISSIONS}
          labelOf={(permission) => t(labels.get(permission)!)}
          isOn={(permission) => pageAllows(world, permission)}
          set={(permission, on) => editPage((page) => void (page[permission] = on))}
        />
        <Choices
          title={t('Students see')}
          items={instruments(scene)}
          labelOf={(object) => describeInstrument(object, scene)}
          isOn={({ id }) => !world.page?.leftOut?.includes(id)}
          set={({ id }, on) => setShown(id, on)}
        />
        <Choices
          title={t('Locked, so that they cannot be dragged or cut')}
          items={
            (['grab', 'scissors', 'knife'] as const).some((what) => pageAllows(world, what)) ? looseBodies(scene) : []
          }
          labelOf={objectName}
          isOn={({ locked }) => locked}
          set={({ id }, on) => setFlag([id], 'locked', on)}
        />
        <Choices<Variable>
          title={t('Mystery values, which the page never shows')}
          items={objectsOfKind(scene, 'variable')}
          labelOf={objectName}
          isOn={({ mystery }) => mystery}
          set={({ id }, on) =>
            edit('Set up the student’s page', (draft) => void Object.assign(draft.objects[id], { mystery: on }))
          }
        />
        <Checkbox
          showLabel
          label={t('Open on what is in view now, not on the whole scene')}
          checked={!!world.page?.view}
          onChange={openOnThisView}
        />
        <p className="muted">
          {t(
            'Answers and mystery values cannot be read in the page’s source, but a determined student can dig them out.',
          )}
        </p>
      </div>
    </Dialog>
  );
}
