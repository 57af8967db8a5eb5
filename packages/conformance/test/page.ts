// What the browser test runs inside its page.
import { jsBackend } from '@kmeans-kit/backend-js';
import { conformanceCases } from '@kmeans-kit/conformance';

export async function runAll() {
  const outcomes: string[] = [];
  for (const { name, run } of conformanceCases(jsBackend, { propertyCases: 3, largeRows: 1001 })) {
    outcomes.push(
      await run().then(
        () => 'passed',
        (error) => `${name}: ${error}`,
      ),
    );
  }
  return outcomes;
}
