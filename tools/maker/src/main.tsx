import './styles/base.css';
import './styles/controls.css';
import './styles/layout.css';
import './styles/screens.css';

import { render } from 'preact';

import { App } from './app.tsx';
import { start } from './state/start.ts';

start();
render(<App />, document.getElementById('maker') as HTMLElement);
