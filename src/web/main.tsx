import './styles/index.css';
import { App } from './app.tsx';
import { startMenuInput } from './input/menu-input.ts';
import { mount } from './mount.ts';
import { startOffline } from './offline/start-offline.ts';
import { followAppearance } from './state/appearance.ts';
import { followLivePacks } from './state/live.ts';
import { loadSaves } from './state/records.ts';

followAppearance();
followLivePacks();
void loadSaves();
startMenuInput();
startOffline();
mount(<App />);
