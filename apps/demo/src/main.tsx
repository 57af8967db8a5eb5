// Starts the page.
import '@fontsource-variable/inter/wght.css';
import './styles/page.css';
import './styles/controls.css';
import './styles/views.css';
import { CHART_STYLES } from 'kmeans-kit/charts';
import { render } from 'preact';
import { App } from './app';

document.head.append(Object.assign(document.createElement('style'), { textContent: CHART_STYLES }));
// A file dropped beside a drop zone would replace the page, and the work in it.
for (const type of ['dragover', 'drop']) addEventListener(type, (event) => event.preventDefault());
render(<App />, document.body);
