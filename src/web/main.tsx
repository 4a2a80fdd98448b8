import './styles/index.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { App } from './app.tsx';
import { startMenuInput } from './input/menu-input.ts';
import { startOffline } from './offline/start-offline.ts';
import { followLivePacks } from './state/live.ts';
import { loadSaves } from './state/records.ts';
import { reducedMotion, theme } from './state/settings.ts';

effect(() => {
  document.documentElement.dataset['theme'] = theme.value;
  document.documentElement.dataset['motion'] = reducedMotion.value ? 'reduced' : 'full';
});
followLivePacks();
void loadSaves();
startMenuInput();
startOffline();
render(<App />, document.getElementById('app')!);
