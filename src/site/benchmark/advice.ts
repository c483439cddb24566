// The advice as the page offers it: as code in the chosen form, and as a link to the playground.
import { advisedOptions, pathCaution, recommend } from '../../bench/advice.js';
import type { BenchmarkResult } from '../../bench/result.js';
import { messageOf } from '../../options/suggest.js';
import { isPageColor } from '../../options/colors.js';
import { applyPatch } from '../../options/resolve.js';
import { linkTo } from '../links.js';
import { snippets } from '../playground/snippets.js';

export const FORMS = Object.keys(snippets);

export const needsScriptFile = (form: string): boolean => snippets[form]({}).startsWith('<');

/** The code is a comment, and there is no link, when there is nothing to advise. */
export function offerOf(result: BenchmarkResult, form: string): { code: string; link?: string } {
  const advice = recommend(result);
  if (!advice) {
    return { code: `// ${pathCaution(result) || 'No count held, so there is no code.'}` };
  }
  try {
    // A loaded file may hold options that this release does not have.
    const options = applyPatch({}, advisedOptions(result, advice.count), isPageColor);
    return {
      code: snippets[form](options),
      link: linkTo('index.html', { options, compare: false }),
    };
  } catch (error) {
    return { code: `// This release cannot draw that design. ${messageOf(error)}` };
  }
}
