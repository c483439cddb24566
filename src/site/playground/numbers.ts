/** Adding zero turns -0 into 0, which is what a link gives back. */
export const round = (value: number, digits: number): number => Number(value.toFixed(digits)) + 0;
