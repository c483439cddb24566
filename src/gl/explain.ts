/** Under a development server, each part of a shader ends with a comment that names its file. */
const FILE_COMMENT = /^\/\/ (\S+)$/;

/** Adds the file, line and text that each error in a shader's log points at. */
export function explainLog(log: string, parts: readonly string[]): string {
  const places = parts.flatMap((part) => {
    const lines = part.split('\n');
    const file = FILE_COMMENT.exec(lines[lines.length - 1])?.[1] ?? 'shader';
    return lines.map((text, index) => `${file}:${index + 1}: ${text.trim()}`);
  });
  return log.replace(/^ERROR: \d+:(\d+).*/gm, (error, line) => `${error}\n  ${places[line - 1]}`);
}
