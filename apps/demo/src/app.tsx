// The frame of the page, and which view it shows.
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { ChooseK } from './views/choose-k';
import { Colours } from './views/colours';
import { Compare } from './views/compare';
import { Learn } from './views/learn/learn';
import { YourData } from './views/your-data/your-data';

const VIEWS = [
  {
    hash: '#learn',
    name: 'Learn',
    heading: 'Watch K-means work',
    lead: 'Give each point to its nearest centroid, move each centroid to the mean of its points, and repeat.',
    View: Learn,
  },
  {
    hash: '#choose-k',
    name: 'Choose K',
    heading: 'How many clusters are there?',
    lead: 'Look for the bend in one curve and the peak in the other. Sometimes there is neither.',
    View: ChooseK,
  },
  {
    hash: '#your-data',
    name: 'Your data',
    heading: 'Segment your own table',
    lead: 'The file is read and clustered on this device. Nothing leaves the browser.',
    View: YourData,
  },
  {
    hash: '#colours',
    name: 'Colours',
    heading: 'Repaint a photo in K colours',
    lead: 'Each pixel is a point of red, green and blue, and the centroids are the palette.',
    View: Colours,
  },
  {
    hash: '#compare',
    name: 'Compare',
    heading: 'Four backends, one answer',
    lead: 'The same data and seed give the same labels wherever the work is done. Only the time differs.',
    View: Compare,
  },
];

function useHash(): string {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const update = (): void => setHash(location.hash);
    addEventListener('hashchange', update);
    update();
    return () => removeEventListener('hashchange', update);
  }, []);
  return hash;
}

/** The whole page. A view starts when it is first opened, and keeps its state while it is hidden. */
export function App(): JSX.Element {
  const hash = useHash();
  const current = VIEWS.find((view) => view.hash === hash) ?? VIEWS[0];
  const opened = useRef(new Set<string>()).current.add(current.hash);
  useEffect(() => {
    document.title = `${current.name} · kmeans-kit`;
  }, [current]);

  return (
    <>
      <header class="masthead">
        <span class="brand">
          <img src="./logo.svg" alt="" width="24" height="24" />
          kmeans-kit
        </span>
        <nav aria-label="Views">
          {VIEWS.map((view) => (
            <a key={view.hash} href={view.hash} aria-current={view === current ? 'page' : undefined}>
              {view.name}
            </a>
          ))}
        </nav>
      </header>
      <main>
        {VIEWS.filter((view) => opened.has(view.hash)).map(({ hash, name, heading, lead, View }) => (
          <section key={hash} class="view" aria-label={name} hidden={hash !== current.hash}>
            <header>
              <h1>{heading}</h1>
              <p class="lead">{lead}</p>
            </header>
            <View />
          </section>
        ))}
      </main>
    </>
  );
}
