import './ui/styles/index.css';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import { listenForShortcuts } from './commands/dispatch';
import { connectDesktop } from './desktop/connect';
import { rememberPreferences } from './desktop/preferences';
import { installCommands } from './menus';
import { connectGameInput } from './panels/game/playing';
import { revealPlotsOnOpening } from './panels/plots/reveal';
import { followProblems } from './panels/problems/store';
import { installPlayback } from './playback/controls';
import { installPreviewer } from './playback/previewer';
import { followLanguage } from './ui/i18n';
import { followTheme } from './ui/theme';

rememberPreferences();
followLanguage();
followTheme();
followProblems();
installPlayback();
installPreviewer();
revealPlotsOnOpening();
installCommands();
listenForShortcuts();
connectGameInput();
connectDesktop();

createRoot(document.getElementById('root')!).render(<App />);
