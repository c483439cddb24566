import type { ShaderError } from '../../contract/drawing.js';
import type { Frame } from '../../contract/sky.js';
import { findFault } from './faults.js';
import { buildCode, sourcesOf } from './program.js';
import type { OwnCode } from './program.js';
import type { FunctionName } from './source.js';

export interface CodeKeeper {
  codeOf(frame: Frame): OwnCode;
  explain(error: ShaderError, first: Frame): string | undefined;
}

/** Keeps one pass's share of the caller's code, since every frame of an ease asks for it again. */
export function codeKeeper(functions: readonly FunctionName[]): CodeKeeper {
  let code: OwnCode | undefined;
  let faulty: string | undefined;

  function codeOf({ look }: Frame): OwnCode {
    const sources = sourcesOf(look);
    // Nothing can flow out of a shader that does not compile, so the next one shows at once.
    if (sources.length > 1 && sources[0] === faulty) sources.shift();
    if (code?.sources.join('\0') !== sources.join('\0')) code = buildCode(sources, functions);
    return code as OwnCode;
  }

  return {
    codeOf,
    explain(error, first) {
      const fault = findFault(codeOf(first), error);
      faulty = fault?.source ?? faulty;
      return fault?.message;
    },
  };
}
