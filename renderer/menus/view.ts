import { Focus, Grid3x3, Magnet, Scan, Tag, ZoomIn, ZoomOut } from 'lucide-react';
import { DEFAULT_ZOOM, zoomed } from '../../src/draw/camera';
import type { Command } from '../commands/command';
import { currentScene, currentSelection, edit } from '../editor/document';
import { currentCamera, setCamera, viewStore } from '../editor/view';
import { zoomToFit, zoomToObjects } from '../viewport/framing';

const ZOOM_STEP = Math.SQRT2;

const zoom = { menu: 'view', group: 'zoom' } as const;

function toggle(key: 'showGrid' | 'snapping'): Pick<Command, 'menu' | 'group' | 'context' | 'checked' | 'run'> {
  return {
    menu: 'view',
    group: 'grid',
    context: 'canvas',
    checked: () => viewStore.getState()[key],
    run: () => viewStore.setState((state) => ({ [key]: !state[key] })),
  };
}

export const viewCommands: Command[] = [
  {
    id: 'view.zoomIn',
    title: 'Zoom in',
    icon: ZoomIn,
    keys: ['Mod+=', 'Mod++', '=', '+'],
    repeats: true,
    ...zoom,
    run: () => setCamera(zoomed(currentCamera(), ZOOM_STEP)),
  },
  {
    id: 'view.zoomOut',
    title: 'Zoom out',
    icon: ZoomOut,
    keys: ['Mod+-', '-'],
    repeats: true,
    ...zoom,
    run: () => setCamera(zoomed(currentCamera(), 1 / ZOOM_STEP)),
  },
  {
    id: 'view.zoomActual',
    title: 'Zoom to 100%',
    keys: ['Mod+0'],
    ...zoom,
    run: () => setCamera({ zoom: DEFAULT_ZOOM }),
  },
  { id: 'view.zoomToFit', title: 'Zoom to fit', icon: Scan, keys: ['F'], context: 'canvas', ...zoom, run: zoomToFit },
  {
    id: 'view.zoomToSelection',
    title: 'Zoom to the selection',
    icon: Focus,
    keys: ['Shift+F'],
    ...zoom,
    enabled: () => currentSelection().length > 0,
    run: () => zoomToObjects(currentSelection()),
  },
  { id: 'view.grid', title: 'Grid', icon: Grid3x3, keys: ["Mod+'"], ...toggle('showGrid') },
  {
    id: 'view.names',
    title: 'Show names',
    icon: Tag,
    menu: 'view',
    group: 'grid',
    context: 'canvas',
    checked: () => currentScene().world.showNames,
    run: () => edit('Show names', ({ world }) => void (world.showNames = !world.showNames)),
  },
  { id: 'view.snapping', title: 'Snapping', icon: Magnet, keys: ['Mod+;'], ...toggle('snapping') },
];
