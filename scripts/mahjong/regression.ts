// Linear and logistic regression by Newton's method, with a little ridge so that a rare sign keeps a modest weight.
import { logistic as chanceOf } from "../../src/core/logistic";

export interface Sample {
  readonly signs: readonly number[];
  /** For a logistic model, the share of its trials that came true. */
  readonly outcome: number;
  /** How many trials it stands for. */
  readonly weight: number;
}

const RIDGE = 2;
const MOST_STEPS = 25;
const SETTLED = 1e-3;

const dot = (a: readonly number[], b: readonly number[]): number => a.reduce((sum, value, i) => sum + value * b[i], 0);

export const linear = (weights: readonly number[], { signs }: Sample): number => dot(weights, signs);
export const logistic = (weights: readonly number[], sample: Sample): number => chanceOf(linear(weights, sample));

/** Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting; its last column is the goal. */
function solve(rows: Float64Array[]): number[] {
  for (const [i, pivot] of rows.entries()) {
    for (const row of rows) {
      const factor = row[i] / pivot[i];
      if (row !== pivot) for (let j = i; j < row.length; j++) row[j] -= factor * pivot[j];
    }
  }
  return rows.map((row, i) => row[rows.length] / row[i]);
}

export function regress(model: typeof linear, samples: readonly Sample[]): number[] {
  const size = samples[0].signs.length;
  let weights = Array<number>(size).fill(0);
  for (let step = 0; step < MOST_STEPS; step++) {
    const rows = weights.map(() => new Float64Array(size + 1));
    for (const sample of samples) {
      const { signs, outcome, weight } = sample;
      const guess = model(weights, sample);
      const curve = weight * (model === linear ? 1 : guess * (1 - guess));
      for (let i = 0; i < size; i++) {
        if (signs[i] === 0) continue;
        const [row, factor] = [rows[i], curve * signs[i]];
        for (let j = 0; j < size; j++) row[j] += factor * signs[j];
        row[size] += weight * (outcome - guess) * signs[i];
      }
    }
    for (const [i, row] of rows.entries()) {
      row[i] += RIDGE;
      row[size] -= RIDGE * weights[i];
    }
    const change = solve(rows);
    weights = weights.map((weight, i) => weight + change[i]);
    if (change.every((by) => Math.abs(by) < SETTLED)) break;
  }
  return weights;
}

/** The chance that a trial which came true was rated above one which did not: the area under the ROC curve. */
export function discrimination(weights: readonly number[], samples: readonly Sample[]): number {
  const rated = samples.map((sample) => ({ ...sample, rating: linear(weights, sample) }));
  let [hits, misses, ordered] = [0, 0, 0];
  for (const { outcome, weight } of rated.sort((a, b) => a.rating - b.rating)) {
    const [hit, miss] = [weight * outcome, weight * (1 - outcome)];
    ordered += hit * (misses + miss / 2);
    hits += hit;
    misses += miss;
  }
  return ordered / (hits * misses);
}
