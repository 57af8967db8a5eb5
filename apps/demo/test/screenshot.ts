// Draws the picture of the demo that the README and the docs show.
import { join } from 'node:path';
import { button } from './actions';
import { startDemo } from './demo-page';

const demo = await startDemo();
try {
  const { page } = await demo.open('learn', { deviceScaleFactor: 1.5, reducedMotion: 'reduce' });
  await button(page, 'Play a bad start').click();
  await page.getByText('Converged in round').waitFor();
  await button(page, 'Restart 100 times').click();
  await page.getByText('reached the best').waitFor();
  await button(page, 'Search from the same start').click();
  await page.getByText('One call reached').waitFor();
  // A second press shows the stuck run again.
  await button(page, 'Search from the same start').click();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: join(import.meta.dirname, '../../../docs/images/demo.png'), fullPage: true });
} finally {
  await demo.stop();
}
