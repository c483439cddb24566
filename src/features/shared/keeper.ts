/**
 * Gives a function that returns its last value for as long as each new one has the same text. A
 * frame's member must stay the same object while it is unchanged.
 */
export function keeper<Value>(
  textOf: (value: Value) => string = JSON.stringify,
): (value: Value) => Value {
  let kept: { value: Value; text: string } | undefined;
  return (value) => {
    const text = textOf(value);
    if (text !== kept?.text) kept = { value, text };
    return kept.value;
  };
}
