import './styles/index.css';
import { render } from 'preact';
import { App } from './app.tsx';
import { startMenuInput } from './input/menu-input.ts';
import { startOffline } from './offline/start-offline.ts';
import { followAppearance } from './state/appearance.ts';
import { followLivePacks } from './state/live.ts';
import { loadSaves } from './state/records.ts';

followAppearance();
followLivePacks();
void loadSaves();
startMenuInput();
startOffline();
render(<App />, document.getElementById('app')!);
