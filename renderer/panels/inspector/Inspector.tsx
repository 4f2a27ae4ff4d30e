import './inspector.css';
import { Fragment, type ReactNode, useState } from 'react';
import { collapseGroups } from '../../../src/scene/groups';
import type { SceneObject } from '../../../src/scene/kinds';
import { findObject, type Scene } from '../../../src/scene/scene';
import { titleOf } from '../../editor/naming';
import { fieldBindings, MIXED, shared } from '../../fields/binding';
import { Fields } from '../../fields/Fields';
import { kindNameOf, type Subject } from '../../fields/subject';
import { isFieldEdit } from '../../fields/write';
import { editorKindOf, subjectOf } from '../../kinds';
import { Button } from '../../ui/Button';
import { ErrorBoundary } from '../../ui/ErrorBoundary';
import { t } from '../../ui/i18n';
import { SharedRow } from '../levels/SharedRow';
import { MeasureSection } from '../measure/MeasureSection';
import { CopiesRow } from '../parts/CopiesRow';
import { LinkSection } from '../parts/LinkSection';
import { useCalmDocument } from '../useCalmDocument';
import { useMoment } from '../useMoment';
import { Header, Identity } from './Header';
import { RunFooter } from './RunFooter';

const IDENTITY_KEYS = ['id', 'kind', 'name'];

function Details({ subject: designed }: { subject: Subject }): ReactNode {
  const subject = useMoment(designed);
  const kind = shared(subject, kindNameOf);
  const sections = (place: 'top' | 'middle' | 'bottom'): ReactNode =>
    kind !== MIXED &&
    subject.kinds[kind].sections?.[place]?.map((Section, index) => <Section key={index} subject={subject} />);
  return (
    <>
      <MeasureSection subject={subject} />
      {sections('top')}
      <Fields bindings={fieldBindings(subject).filter(({ field }) => !IDENTITY_KEYS.includes(field.key))}>
        {sections('middle')}
      </Fields>
      {sections('bottom')}
    </>
  );
}

/** The ids by the title of their kind, bodies first. */
function byKind(objects: readonly SceneObject[]): Map<string, string[]> {
  const rank = (object: SceneObject): number => (editorKindOf(object).isInspectedFirst ? 0 : 1);
  const sorted = objects.toSorted((a, b) => rank(a) - rank(b));
  const kinds = new Map<string, string[]>();
  for (const object of sorted) {
    const title = titleOf(object);
    if (!kinds.get(title)?.push(object.id)) kinds.set(title, [object.id]);
  }
  return new Map([...kinds].map(([title, ids]) => [t(title), ids]));
}

/** Unlike things share few fields, so a mixed selection is edited one kind at a time, or all at once on request. */
function Selection({ subject }: { subject: Subject }): ReactNode {
  const [chosen, setChosen] = useState<string | null>();
  const kinds = byKind(subject.owners as SceneObject[]);
  if (kinds.size === 1) return <Details subject={subject} />;
  const shown = chosen === null || kinds.has(chosen ?? '') ? chosen : [...kinds.keys()][0];
  return (
    <>
      <div className="inspector-block kind-filter" role="group" aria-label={t('What to edit')}>
        {[...kinds].map(([title, ids]) => (
          <Button key={title} variant="quiet" aria-pressed={title === shown} onClick={() => setChosen(title)}>
            {title} <span className="muted">{ids.length}</span>
          </Button>
        ))}
        <Button variant="quiet" aria-pressed={shown === null} onClick={() => setChosen(null)}>
          {t('All')}
        </Button>
      </div>
      <Details key={shown} subject={shown ? subjectOf(subject.scene, kinds.get(shown)!) : subject} />
    </>
  );
}

function Contents({ scene, selection }: { scene: Scene; selection: readonly string[] }): ReactNode {
  const subject = subjectOf(scene, selection);
  const isMany = selection.length > 1;
  const tops = isMany ? collapseGroups(scene, selection) : [];
  const group = tops.length === 1 ? findObject(scene, tops[0], 'group') : undefined;
  return (
    <>
      <Header subject={subject} group={group} />
      {/* The scroll position lasts from one object to the next of its kind. What was typed and refused does not. */}
      <div key={kindNameOf(subject.owners[0])} className="inspector-body">
        <Fragment key={`${selection.length} ${selection[0]} ${selection.at(-1)}`}>
          <Identity subject={group ? subjectOf(scene, [group.id]) : subject} />
          <SharedRow scene={scene} ids={selection} />
          <LinkSection scene={scene} ids={selection} />
          {group && <CopiesRow scene={scene} group={group.id} />}
          {isMany ? <Selection subject={subject} /> : <Details subject={subject} />}
        </Fragment>
      </div>
      <RunFooter subject={subject} />
    </>
  );
}

export function Inspector(): ReactNode {
  const state = useCalmDocument(isFieldEdit);
  return (
    <ErrorBoundary resetKey={state}>
      <Contents scene={state.scene} selection={state.selection} />
    </ErrorBoundary>
  );
}
