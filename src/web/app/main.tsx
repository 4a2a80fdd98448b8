import './index.css';
import { App } from './game.tsx';
import { startMenuInput } from '../platform/input/menu-input.ts';
import { mount } from './mount.ts';
import { startOffline } from '../platform/offline/start-offline.ts';
import { followAppearance } from '../platform/appearance.ts';
import { followLivePacks } from '../platform/shelf/live.ts';
import { loadSaves } from '../platform/storage/records.ts';

followAppearance();
followLivePacks();
void loadSaves();
startMenuInput();
startOffline();
mount(<App />);
