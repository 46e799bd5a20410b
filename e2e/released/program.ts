// A program written against release 0.1.0 of the package. It uses every export, and holds each result to its type.
// If it stops passing tsc or Node, a change has broken somebody's program: mend the change, not this file.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

import init, { generate, hint, initSync, parse, solve, Stepper } from "shima";
import type * as shima from "shima";
import { solve as sameSolve } from "shima/shima.js";

const bytes: shima.SyncInitInput & shima.InitInput = readFileSync(createRequire(import.meta.url).resolve("shima/shima_bg.wasm"));
const output: shima.InitOutput = await init({ module_or_path: bytes });
assert.ok(output.memory instanceof WebAssembly.Memory);
assert.equal(initSync({ module: bytes }).memory, output.memory);
assert.equal(sameSolve, solve);

// Each of these takes only its own type from tsc, and only such a value from Node.
const text = (...values: string[]) => values.forEach((value) => assert.equal(typeof value, "string"));
const whole = (...values: number[]) => values.forEach((value) => assert.ok(Number.isInteger(value)));
const flag = (value: boolean) => assert.equal(typeof value, "boolean");
const cell = ([row, column, ...rest]: shima.Cell) => (whole(row, column), assert.deepEqual(rest, []));
const bridge = ({ from, to, count }: shima.Bridge) => (cell(from), cell(to), whole(count));
const owner = (it: shima.Owner) => (cell(it.cell), cell(it.clue), flag(it.owns));
const mark = (it: shima.Mark) => ("cell" in it ? (cell(it.cell), flag(it.shaded)) : (cell(it.from), cell(it.to), whole(it.min, it.max)));
const solution = (it: shima.Solution) => (it.bridges ? it.bridges.forEach(bridge) : it.shaded.forEach(cell));

/** The kinds of result that have been checked. */
const met = new Set<string>();

function step({ rule, tier, text: sentence, premises, sets, chain, branches }: shima.Step) {
  text(rule, sentence);
  whole(tier);
  premises.forEach(cell);
  sets.forEach(mark);
  chain?.forEach(step);
  branches?.forEach(({ suppose, length }) => (suppose.forEach(mark), whole(length), met.add("branch")));
}

function solved({ link, verdict, solutions, stats }: shima.SolveResult): shima.Verdict {
  text(link);
  solutions.forEach(solution);
  whole(stats.micros, stats.decisions, stats.conflicts, stats.propagations);
  return verdict;
}

function event(it: shima.SearchEvent) {
  met.add(it.type);
  whole(it.level);
  if (it.type === "candidates") it.candidates.forEach((each) => (cell(each.cell), whole(each.options)));
  if ((it.type === "decide" || it.type === "propagate") && it.set) mark(it.set);
  if ((it.type === "decide" || it.type === "propagate") && it.owner) (owner(it.owner), met.add("owner"));
  if (it.type === "conflict") it.cells.forEach(cell);
  if (it.type === "learn") whole(it.size);
  if (it.type === "solution") solution(it.solution);
}

const language: shima.Language = "ja";
for (const kind of ["hashi", "nurikabe"] satisfies shima.Kind[]) {
  const request: shima.GenerateOptions = { kind, width: 8, height: 7, level: 4, seed: 1n, symmetry: "none", timeout: 60, language };
  const links: string[] = generate({ ...request, count: 3 });
  assert.equal(generate(request) satisfies string, links[0]);

  for (const link of links) {
    const options: shima.SolveOptions = { kind, language, timeout: 60, first: false, strategy: "classic" };
    assert.equal(solved(solve(link, options)), "unique");

    const logic = new Stepper(link, { progress: {}, without: ["search"], timeout: 60 } satisfies shima.StepperOptions<"logic">);
    for (let next; (next = logic.step()); ) step(next);
    const result: shima.LogicResult = logic.result();
    assert.deepEqual([result.link, result.outcome, result.level], [link, "solved", 4]);
    logic.free();

    for (const mode of ["search", "classic"] as const satisfies shima.Mode[]) {
      const search = new Stepper(link, { mode });
      for (let next; (next = search.step()); ) event(next);
      assert.equal(solved(search.result()), "unique");
    }

    const advice: shima.Hint = hint(link, { near: [0, 0], timeout: 60 } satisfies shima.HintOptions);
    assert.ok(advice.status === "step");
    [advice.step, ...advice.groundwork].forEach(step);
    assert.equal(hint(link, { progress: solve(link).solutions[0] }).status, "solved");
  }
}
for (const kind of ["branch", "candidates", "decide", "propagate", "owner", "conflict", "learn", "backjump", "solution"]) {
  assert.ok(met.has(kind), kind);
}

const parsed: shima.Parsed = parse("v1/nurikabe/3/2/3j./m51", { kind: "nurikabe" } satisfies shima.ReadOptions);
const progress: shima.Progress = parsed.progress;
assert.deepEqual([parsed.link, progress.dots, progress.shaded, parsed.warnings], ["nurikabe/3/2/3j.", [[0, 1]], [[0, 2], [1, 1]], []]);
const mistake = hint("hashi/3/1/1g1", { progress: { bridges: [{ from: [0, 0], to: [0, 2], count: 2 }] } });
assert.ok(mistake.status === "mistake");
mistake.wrong.forEach(mark);

const isSyntax = (error: shima.ShimaError) => error instanceof Error && error.code === "syntax";
// @ts-expect-error There is no such strategy.
assert.throws(() => solve("hashi/3/1/1g1", { strategy: "fast" }), isSyntax);
// @ts-expect-error A size is required.
assert.throws(() => generate({ kind: "hashi", level: 1 }), isSyntax);

console.log("checked");
