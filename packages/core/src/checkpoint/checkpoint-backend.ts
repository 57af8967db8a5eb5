// Makes any fit resumable. A fit is a pure function of its tensor's answers, so those are recorded as they
// come. Run again, it reads them back in place of computing, and arrives at the state in which it was cut off.
import { uploadPartitions } from '../data/upload-partitions';
import { KMeansError } from '../errors';
import type { Tensor, TensorBackend } from '../tensor/backend';
import { type Call, relayTensor, TensorHost } from '../tensor/calls';
import { uploadInFull } from '../tensor/resident';
import { Transcript } from '../tensor/transcript';
import { fingerprint } from './fingerprint';

/** A lasting list of questions and their answers, which is read to its end and then added to. */
export interface Journal {
  /** For messages. */
  readonly name: string;
  /** The next entry, and whether it was for this question; nothing once all have been read. */
  recall(question: unknown): Promise<{ matches: boolean; answer: unknown } | undefined>;
  record(question: unknown, answer: unknown): Promise<void>;
}

function mismatch({ name }: Journal, what: string): KMeansError {
  const message = `The checkpoint ${name} is of a fit with other ${what}. Delete it, or name another file.`;
  return new KMeansError('invalid-option', message, { option: 'checkpoint' });
}

function recording(tensor: Tensor, journal: Journal): Tensor {
  const host = new TensorHost(tensor);
  const transcript = new Transcript(tensor.cols);
  /** What the real tensor has yet to be told, unless it has missed more than that. */
  let backlog: Call[] | 'behind' = [];
  /** The calls with no answer since the last entry. They are part of the next one's question. */
  const told: Call[] = [];

  async function compute(call: Call): Promise<unknown> {
    if (backlog === 'behind') {
      await host.reset();
      backlog = transcript.replay();
    }
    return host.run([...backlog.splice(0), call]);
  }

  async function recallOrCompute(call: Call): Promise<unknown> {
    // The journal holds none of the rows.
    if (call.op === 'gather') return tensor.gather(call.args[0] as Int32Array);
    // These answers are as long as the data, and take one pass to find again.
    if (call.op === 'labels' || call.op === 'classify' || call.op === 'nearestN') return compute(call);
    const question = [...told.splice(0), call];
    const entry = await journal.recall(question);
    if (entry) {
      if (!entry.matches) throw mismatch(journal, 'options');
      backlog = 'behind';
      return entry.answer;
    }
    const answer = await compute(call);
    await journal.record(question, answer);
    return answer;
  }

  return relayTensor(tensor, {
    async ask(call) {
      const answer = await recallOrCompute(call);
      transcript.note(structuredClone(call));
      return answer;
    },
    tell(call) {
      const kept = structuredClone(call);
      transcript.note(kept);
      told.push(kept);
      if (backlog !== 'behind') backlog.push(kept);
    },
    dispose: () => host.dispose(),
  });
}

/** The backend, with every answer kept in the journal, or taken from it. For one fit at a time. */
export function checkpointBackend(backend: TensorBackend, journal: Journal): TensorBackend {
  async function open(tensor: Tensor, weights?: Float64Array): Promise<Tensor> {
    try {
      const data = await fingerprint(tensor, weights);
      const entry = await journal.recall(data);
      if (!entry) await journal.record(data, null);
      else if (!entry.matches) throw mismatch(journal, 'data, weights or metric');
      return { ...recording(tensor, journal), matrix: tensor.matrix };
    } catch (error) {
      await tensor.dispose();
      throw error;
    }
  }
  const uploadSparse = backend.uploadSparse?.bind(backend);
  return {
    name: backend.name,
    local: backend.local ?? backend,
    upload: async (points) => open(await uploadInFull(backend, points), points.weights),
    uploadSparse: uploadSparse && (async (points) => open(await uploadSparse(points), points.weights)),
    uploadPartitions: async (points) => open(await uploadPartitions(backend, points), points.weights),
  };
}
