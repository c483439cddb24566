// Reads a caller's GLSL as text. The driver is the only compiler: this finds just the three
// functions, and makes the source safe to put beside the library's code and beside another shader.

export const FUNCTIONS = ['place', 'style', 'backdrop'] as const;
export type FunctionName = (typeof FUNCTIONS)[number];

const SIGNATURES: Record<FunctionName, string> = {
  place: 'void place(inout Star star, float time)',
  style: 'void style(inout Star star, float time)',
  backdrop: 'vec4 backdrop(vec2 screen, vec3 direction, float time)',
};

const COMMENT = /\/\/.*|\/\*[^]*?\*\//g;
/** Pasted shaders often start with these, which the library has already stated for itself. */
const HEADER = /^ *# *version.*|\bprecision +\w+ +\w+ *;/gm;

const anyOf = (words: string): RegExp => new RegExp(`^(${words.trim().replace(/\s+/g, '|')})$`);

const KEYWORD = anyOf(String.raw`
  const uniform in out inout struct void bool u?int float [biu]?vec[234] mat[234](x[234])?
  (low|medium|high)p true false if else for while do switch case default break continue return
  discard defined (gl_|GL_|__)\w+`);

const BUILT_IN_FUNCTION = anyOf(String.raw`
  radians degrees a?(sin|cos|tan)h? pow (exp|log)2? (inverse)?sqrt abs sign floor trunc
  round(Even)? ceil fract modf? min max clamp mix (smooth)?step isnan isinf floatBitsToU?[iI]nt
  u?intBitsToFloat (un)?pack(Snorm|Unorm|Half)2x16 length distance dot cross normalize faceforward
  reflect refract matrixCompMult outerProduct transpose determinant inverse
  (less|greater)Than(Equal)? equal notEqual any all not dFd[xy] fwidth`);

/** What the library gives to a shader, under these names with `own_` before them. */
const GIVEN = ['Star', 'TAU', 'noise', 'onSphere', 'eye', 'aspect'];

/** The same text with only its line breaks left, so that every later line keeps its number. */
const blank = (text: string): string => text.replace(/.+/g, ' ');

export const linesOf = (source: string): string[] => source.split(/\r\n?|\n/);

/** The source with no comments, and with plain spaces in place of those that a web page has. */
export function codeOf(source: string): string {
  const text = linesOf(source).join('\n');
  return text
    .replace(COMMENT, blank)
    .replace(/[^\S\n]|\u200b/g, ' ')
    .replace(HEADER, '');
}

/** Every message about one line of a shader has this form. */
export function complaintAt(source: string, line: number, problem: string): string {
  return `shader, line ${line}: ${problem}\n  ${linesOf(source)[line - 1].trim()}`;
}

export const lineAt = (code: string, index: number): number => linesOf(code.slice(0, index)).length;

const findHeader = (code: string, name: FunctionName): RegExpExecArray | null =>
  new RegExp(String.raw`\b(void|float|vec\d)\s+${name}\s*\(([^)]*)\)`).exec(code);

export const defines = (source: string, name: FunctionName): boolean =>
  findHeader(codeOf(source), name) !== null;

/** A function's result and its parameters' types. */
function typesOf([, result, parameters]: RegExpExecArray): string {
  const types = parameters.replace(/\b(in|const|\w+p)\s+(?=\w)|\w+\s*(?=,|$)/g, '');
  return result + types.replace(/\s/g, '');
}

/** Throws for the mistakes that a compiler would let pass in silence, such as a missing `inout`. */
export function checkFunctions(source: string): void {
  const code = codeOf(source);
  if (code.trim() && !FUNCTIONS.some((name) => findHeader(code, name))) {
    const choices = Object.values(SIGNATURES).join('\n  ');
    throw new RangeError(`shader must have at least one of these functions:\n  ${choices}`);
  }
  for (const name of FUNCTIONS) {
    const header = findHeader(code, name);
    const wanted = findHeader(SIGNATURES[name], name) as RegExpExecArray;
    if (!header || typesOf(header) === typesOf(wanted)) continue;
    const problem = `${name} must be declared as ${SIGNATURES[name]}`;
    throw new RangeError(complaintAt(source, lineAt(code, header.index), problem));
  }
}

/** A stretch of the top level: a function's definition, which has a name, or what lies between two. */
interface Piece {
  text: string;
  name?: string;
}

function piecesOf(code: string): Piece[] {
  const pieces: Piece[] = [];
  let start = 0;
  let depth = 0;
  let name: string | undefined;
  for (const match of code.matchAll(/\b\w+\s+(\w+)\s*\([^(){};]*\)\s*\{|[{}]/g)) {
    if (depth === 0 && match[1]) {
      pieces.push({ text: code.slice(start, match.index) });
      start = match.index;
      name = match[1];
    }
    depth += match[0] === '}' ? -1 : 1;
    if (depth === 0 && name) {
      pieces.push({ text: code.slice(start, match.index + 1), name });
      start = match.index + 1;
      name = undefined;
    }
  }
  return [...pieces, { text: code.slice(start) }];
}

/**
 * Blanks some functions, and the helpers that only they call. A backdrop may use what only a
 * fragment shader has, such as `fwidth`, and so must stay out of the stars' vertex shader.
 */
function withoutFunctions(pieces: Piece[], names: readonly string[]): string {
  const dropped = new Set(pieces.filter(({ name }) => name && names.includes(name)));
  const calls = (caller: Piece, { name }: Piece): boolean =>
    caller.name !== name && new RegExp(String.raw`\b${name}\b`).test(caller.text);
  // A helper comes before its callers, so one pass from the end finds them all.
  for (const piece of pieces.filter(({ name }) => name).reverse()) {
    const callers = pieces.filter((caller) => calls(caller, piece));
    if (callers.length && callers.every((caller) => dropped.has(caller))) dropped.add(piece);
  }
  return pieces.map((piece) => (dropped.has(piece) ? blank(piece.text) : piece.text)).join('');
}

/** The given names that a shader has not taken for something of its own. */
function givenTo(pieces: Piece[]): string[] {
  const outline = pieces.map(({ text, name }) => (name ? `void ${name};` : text)).join('');
  const declares = (name: string): boolean =>
    new RegExp(
      String.raw`\b(void|bool|int|float|vec\d|struct|define)\s+${name}\b|,\s*${name}\s*[=;]`,
    ).test(outline);
  return GIVEN.filter((name) => !declares(name));
}

/** Puts a prefix before every name that is not the language's own. */
function renamed(code: string, prefix: string, given: string[]): string {
  // A member's name clashes with nothing but a macro, and macros are in capitals. So it is marked
  // with an @ where it is declared, as it has a dot where it is used, and is then left alone.
  const marked = code.replace(/\bstruct\b[^{;]*\{[^}]*/g, (struct) =>
    struct.replace(/\b[a-z]\w*(?=\s*[;,[])/g, '@$&'),
  );
  const token = /# *\w+|\d[\w.]*|\.\s*[a-z]\w*|@(\w+)|([A-Za-z_]\w*)(?=(\s*\()?)/g;
  return marked.replace(token, (text, member?: string, name?: string, call?: string) => {
    if (!name) return member ?? text;
    if (KEYWORD.test(name) || (call && BUILT_IN_FUNCTION.test(name))) return name;
    return (given.includes(name) ? 'own_' : prefix) + name;
  });
}

/** What the names of a program's first shader start with, and those of its second in a morph. */
export const PREFIXES = ['own0', 'own1'];

/** Gives a driver's message the caller's own names back. */
export const withoutPrefixes = (message: string): string => message.replace(/\bown[01_]/g, '');

/** The source as it is compiled for these functions, with the same lines and with names of its own. */
export function isolate(source: string, wanted: readonly FunctionName[], prefix: string): string {
  const pieces = piecesOf(codeOf(source));
  const unwanted = FUNCTIONS.filter((name) => !wanted.includes(name));
  return renamed(withoutFunctions(pieces, unwanted), prefix, givenTo(pieces));
}
