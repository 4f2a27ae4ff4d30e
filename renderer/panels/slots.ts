import {
  ChartLine,
  ChartScatter,
  GitCompareArrows,
  HistoryIcon,
  Layers2,
  ListTree,
  Package,
  Table2,
  TriangleAlert,
  Variable,
} from 'lucide-react';
import type { ComponentType } from 'react';
import type { Tab } from '../ui/tabs';
import { Viewport } from '../viewport/Viewport';
import { ComparePanel } from './compare/ComparePanel';
import { Welcome } from './gallery/Welcome';
import { KeyboardNote } from './game/KeyboardNote';
import { History } from './History';
import { LevelPicker } from './levels/LevelPicker';
import { Levels } from './levels/Levels';
import { Outline } from './outline/Outline';
import { EditedPartBar } from './parts/EditedPartBar';
import { Parts } from './parts/Parts';
import { EnlargeButton } from './plots/enlarging';
import { PlotsPanel } from './plots/PlotsPanel';
import { PresentButton } from './presenting/PresentButton';
import { ProblemCount, Problems } from './problems/Problems';
import { rulesTab } from './rules/RulesPanel';
import { SpokenReadings } from './SpokenReadings';
import { SweepPanel } from './sweep/SweepPanel';
import { TablePanel } from './table/TablePanel';
import { RunBanner } from './transport/RunBanner';
import { Timeline } from './transport/Timeline';
import { Transport } from './transport/Transport';
import { Variables } from './variables/Variables';

// Where each panel goes. Every entry is shown inside an error boundary of its own.

/** The canvas first, then whatever floats over it. Their parent is positioned, and stays in presentation mode. */
// prettier-ignore
export const canvasLayers: ComponentType[] = [
  Viewport,
  SpokenReadings,
  Welcome,
  RunBanner,
  EditedPartBar,
];

/** In the middle of the top bar, in presentation mode too. */
// prettier-ignore
export const topBarCentre: ComponentType[] = [
  Transport,
];

/** At the right of the top bar. */
// prettier-ignore
export const topBarItems: ComponentType[] = [
  LevelPicker,
  PresentButton,
];

/** In the panel left of the canvas. */
// prettier-ignore
export const sideTabs: Tab[] = [
  { id: 'outline', title: 'Outline', icon: ListTree, component: Outline },
  rulesTab,
  { id: 'variables', title: 'Variables', icon: Variable, component: Variables },
  { id: 'parts', title: 'Parts', icon: Package, component: Parts },
  { id: 'levels', title: 'Levels', icon: Layers2, component: Levels },
  { id: 'history', title: 'History', icon: HistoryIcon, component: History },
  { id: 'problems', title: 'Problems', icon: TriangleAlert, component: Problems },
];

/** In the panel under the canvas. */
// prettier-ignore
export const dockTabs: Tab[] = [
  { id: 'plots', title: 'Plots', icon: ChartLine, component: PlotsPanel },
  { id: 'table', title: 'Table', icon: Table2, component: TablePanel },
  { id: 'compare', title: 'Compare', icon: GitCompareArrows, component: ComparePanel },
  { id: 'sweep', title: 'Sweep', icon: ChartScatter, component: SweepPanel, editingOnly: true },
];

/** Beside the tabs of the panel under the canvas, and shown even while that is folded. */
// prettier-ignore
export const dockBarItems: ComponentType[] = [
  Timeline,
  EnlargeButton,
];

/** At the right of the status bar. */
// prettier-ignore
export const statusItems: ComponentType[] = [
  KeyboardNote,
  ProblemCount,
];
