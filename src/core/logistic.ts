/** The chance that has these log odds. */
export const logistic = (odds: number): number => 1 / (1 + Math.exp(-odds));
