// The Colours view: a photo before and after it is reduced to K colours.
import { formatShare } from 'kmeans-kit/charts';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Slider } from '../components/controls';
import { DropZone, FileButton } from '../components/drop-zone';
import { TaskStatus } from '../components/task-status';
import { download, type OpenFile, openFile } from '../files';
import { sampleSunset } from '../samples/sunset';
import { useResult, useTasks } from '../worker/use-tasks';

function Picture({ image, caption }: { image: ImageData; caption: string }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => canvas.current?.getContext('2d')?.putImageData(image, 0, 0), [image]);
  return (
    <figure class="picture">
      <canvas ref={canvas} width={image.width} height={image.height} role="img" aria-label={caption} />
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

export function Colours(): JSX.Element {
  const tasks = useTasks('photo');
  const [k, setK] = useState(8);
  const [photo, setPhoto] = useState<OpenFile>();
  const repainting = useMemo(() => photo && { photo, k }, [photo, k]);
  const shown = useResult(tasks, repainting, {
    label: 'Choosing colours',
    compute: (jobs, input) => jobs.repaint(input),
  });

  useEffect(() => void sampleSunset().then((sample) => setPhoto((chosen) => chosen ?? openFile(sample))), []);

  /** Saves what the controls say now, even if it is still being painted. */
  function save(): void {
    if (!repainting) return;
    tasks.add({
      label: 'Saving the PNG',
      async work(jobs) {
        const { content, colours } = await jobs.png(repainting);
        download(content, repainting.photo, `-${colours}-colours.png`);
      },
    });
  }

  return (
    <DropZone onFile={setPhoto}>
      <TaskStatus tasks={tasks} />
      <div class="card stage">
        <div class="toolbar">
          <FileButton label="Choose a photo" accept="image/*" onFile={setPhoto} />
          <span class="hint">or drop one here</span>
          <Slider label="Colours, K" value={k} min={2} max={32} onChange={setK} />
          <button disabled={!shown} onClick={save}>
            Download PNG
          </button>
        </div>
        {shown && (
          <div aria-busy={shown.stale}>
            <div class="pictures">
              <Picture
                image={shown.value.before}
                caption={`Before: ${shown.value.before.width} × ${shown.value.before.height}`}
              />
              <Picture image={shown.value.after} caption={`After: ${shown.value.palette.length} colours`} />
            </div>
            <ul class="palette" aria-label="Palette">
              {shown.value.palette.map(({ hex, share }, i) => (
                <li key={i}>
                  <span style={{ background: hex }} />
                  <code>{hex}</code>
                  <small>{formatShare(share)}</small>
                </li>
              ))}
            </ul>
          </div>
        )}
      </div>
    </DropZone>
  );
}
