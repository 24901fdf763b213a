// The benchmark's lines.

export type Unit = "kB" | "MB" | "ms" | "x";

export function heading(text: string): void {
  console.log(`\n${text}`);
}

/** A target is the most that the value may be. */
export function figure(name: string, value: number, unit: Unit, target?: number): void {
  const shown = `${value.toFixed(value < 1 ? 3 : 1)} ${unit.padEnd(2)}`;
  const verdict = target === undefined ? "" : `  target ${target} ${unit}: ${value <= target ? "met" : "MISSED"}`;
  console.log(`  ${name.padEnd(48)}${shown.padStart(12)}${verdict}`);
}

/** By nearest rank. */
export function percentile(values: number[], percent: number): number {
  const value = values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
  if (value === undefined) throw new Error("Nothing was measured.");
  return value;
}
