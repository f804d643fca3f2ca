import { expect } from "@playwright/test";

type Budget = { atMost: number } | { atLeast: number };

/** Prints a measured figure, and fails the benchmark, without stopping it, if it misses its budget. */
export function report(name: string, value: number, unit: string, budget?: Budget): void {
  const limit = !budget ? "" : "atMost" in budget ? ` (at most ${budget.atMost})` : ` (at least ${budget.atLeast})`;
  console.log(`    ${name}: ${Number(value.toPrecision(3))} ${unit}${limit}`);
  if (budget && "atMost" in budget) expect.soft(value, name).toBeLessThanOrEqual(budget.atMost);
  if (budget && "atLeast" in budget) expect.soft(value, name).toBeGreaterThanOrEqual(budget.atLeast);
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** The smallest value that at least this percentage of the values do not exceed. */
export function percentile(values: number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}
