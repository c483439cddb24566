// The library's errors name options and URLs. A visitor knows controls and files.
import { messageOf } from '../../options/suggest.js';
import { listNames, nameOf } from '../files.js';
import { absentFilesOf } from '../pictures.js';
import { labelOf } from './controls.js';
import { titleOf } from './looks.js';
import type { Change, State } from './state.js';

/** A message about an option starts with its name. This puts the control's label there. */
export function withLabel(message: string): string {
  return message.replace(/^(?:uniforms\.(\w+)|\w+)(?= )/, (word, uniform?: string) => {
    const label = uniform ? titleOf(uniform) : labelOf(word);
    return label ? `“${label}”` : word;
  });
}

function withFileNames(message: string, { access }: State): string {
  let named = message;
  for (const [address, { blobUrl }] of access.files) {
    named = named.replaceAll(blobUrl, () => nameOf(address));
  }
  return named;
}

/** Says why a sky or an export failed. A file that a link could not carry is the likeliest cause. */
export async function explainFailure(error: unknown, state: State): Promise<string> {
  const absent = await absentFilesOf(state.design.options, state.access);
  if (!absent.length) return withLabel(withFileNames(messageOf(error), state));
  const [was, it] = absent.length > 1 ? ['were', 'them'] : ['was', 'it'];
  return `${listNames(absent)} ${was} not in the link, which holds only a file’s name. If you have ${it}, drop ${it} on the sky.`;
}

export const report =
  (error: unknown): Change =>
  () => ({ fault: messageOf(error) });
