// The Colours view: a photo before and after it is reduced to K colours.
import { formatShare } from 'kmeans-kit/charts';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Slider } from '../components/controls';
import { DropZone, FileButton } from '../components/drop-zone';
import { TaskStatus } from '../components/task-status';
import { download } from '../download';
import type { Repainted } from '../jobs/photo';
import { sampleSunset } from '../samples/sunset';
import { useTask } from '../worker/use-task';

interface Photo {
  file: File;
  pixels: ImageData;
}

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
  const task = useTask('photo');
  const [k, setK] = useState(8);
  const [file, setFile] = useState<File>();
  const [shown, setShown] = useState<{ photo: Photo; repainted: Repainted }>();

  useEffect(() => void sampleSunset().then((sample) => setFile((chosen) => chosen ?? sample)), []);
  useEffect(() => {
    if (!file) return;
    task.start('Choosing colours', async (jobs) => {
      const photo = shown?.photo.file === file ? shown.photo : { file, pixels: await jobs.decode(file) };
      setShown({ photo, repainted: await jobs.repaint({ image: photo.pixels, k }) });
    });
  }, [file, k]);

  function changeK(k: number): void {
    // After a bad file, the slider goes on with the photo that is still shown.
    if (task.state.status === 'failed' && shown) setFile(shown.photo.file);
    setK(k);
  }

  function save(): void {
    if (!shown) return;
    const { photo, repainted } = shown;
    task.start('Saving', async (jobs) =>
      download(await jobs.encode(repainted.image), photo.file, `-${repainted.palette.length}-colours.png`),
    );
  }

  return (
    <DropZone onFile={setFile}>
      <TaskStatus task={task} />
      <div class="card stage">
        <div class="toolbar">
          <FileButton label="Choose a photo" accept="image/*" onFile={setFile} />
          <span class="hint">or drop one here</span>
          <Slider label="Colours, K" value={k} min={2} max={32} onChange={changeK} />
          <button disabled={!shown} onClick={save}>
            Download PNG
          </button>
        </div>
        {shown && (
          <>
            <div class="pictures">
              <Picture
                image={shown.photo.pixels}
                caption={`Before: ${shown.photo.pixels.width} × ${shown.photo.pixels.height}`}
              />
              <Picture
                image={shown.repainted.image}
                caption={`After: ${shown.repainted.palette.length} colours`}
              />
            </div>
            <ul class="palette" aria-label="Palette">
              {shown.repainted.palette.map(({ hex, share }, i) => (
                <li key={i}>
                  <span style={{ background: hex }} />
                  <code>{hex}</code>
                  <small>{formatShare(share)}</small>
                </li>
              ))}
            </ul>
          </>
        )}
      </div>
    </DropZone>
  );
}
