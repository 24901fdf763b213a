// Measures one run of the `podplace` program.

import { spawnSync } from "node:child_process";
import { join } from "node:path";

export interface Run {
  ms: number;
  /** In the program and in the kernel. Other work on the machine changes it far less than `ms`. */
  cpuMs: number;
  /** Peak resident memory. */
  mb: number;
  status: number;
  stdout: string;
  stderr: string;
}

/** The program with these arguments, and `input` on its standard input. */
export function measure(program: string, args: string[], input = ""): Run {
  const { output, stdout, stderr, error } = spawnSync("python3", ["-S", join(import.meta.dirname, "peak.py"), program, ...args], {
    input,
    stdio: Array(4).fill("pipe"),
    encoding: "utf8",
    maxBuffer: 1 << 29,
  });
  if (error || !output[3]) throw error ?? new Error(stderr);
  return { ...(JSON.parse(output[3]) as Pick<Run, "ms" | "cpuMs" | "mb" | "status">), stdout, stderr };
}

/** `podplace run` on a script that applies `manifest`. */
export function apply(program: string, manifest: string, options: string[] = []): Run {
  return measure(program, ["run", "-", ...options], `kubectl apply -f - <<EOF\n${manifest}\nEOF\n`);
}
