// The npm package, as `npm pack` makes it and an empty project installs it.

import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { build, createServer } from "vite";

import { sampleFile } from "../scripts/sample-pictures.js";
import { serve } from "../scripts/site.js";
import { visit } from "./support/harness.js";
import { installed, project, root, run, write } from "./support/project.js";

const cli = process.env.SHIMA_CLI ?? resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "release/shima");
const { default: init, solve, Stepper, hint, check, generate, parse, assess, svg } = await import(pathToFileURL(`${installed}/shima.js`));
await init();

const PAIR = "hashi/3/1/1g1";
const HARD = "hashi/7/7/3g4g4g2n1h3g44g2k2h3n23g3g2h";
/** Five huge islands on a 40×40 board. */
const SLOW = Array.from({ length: 40 }, (_, row) =>
  Array.from({ length: 40 }, (_, col) => (row % 9 === 2 && col === (row * 7) % 40 ? 230 + row : ".")).join(" "),
).join("\n");

function events(stepper) {
  const all = [];
  for (let event; (event = stepper.step()); ) all.push(event);
  return all;
}

test("the README's example runs in Node", () => {
  write("example.js", /```js\n([^]*?)```/.exec(readFileSync(`${installed}/README.md`, "utf8"))[1]);
  assert.match(run(process.execPath, "example.js"), /bridge/);
});

test("a plain HTML page solves and steps", async (t) => {
  write(
    "index.html",
    `<!doctype html><link rel="icon" href="data:,"><script type="module">
      import init, { solve, Stepper } from "./node_modules/shima/shima.js";
      await init();
      document.body.textContent = solve("${PAIR}").verdict + " in tier " + new Stepper("${PAIR}").step().tier;
    </script>`,
  );
  const site = await serve(project);
  t.after(() => site.close());
  const page = await visit(t, { url: site.url });
  assert.equal(await page.getByText("tier").textContent(), "unique in tier 1");
});

test("a Vite project works as it is, under the development server and built", async (t) => {
  mkdirSync(join(project, "vite"));
  write("vite/index.html", `<!doctype html><link rel="icon" href="data:,"><script type="module" src="main.js"></script>`);
  write("vite/main.js", `import init, { solve } from "shima";
    import { readPicture } from "shima/picture";
    import "shima/board";
    const board = Object.assign(document.body.appendChild(document.createElement("shima-board")), { puzzle: "${PAIR}" });
    board.ready.then(() => board.hint());
    const refused = readPicture(new ImageData(99, 99)).catch(({ code }) => code === "no-puzzle-in-picture");
    Promise.all([refused, init()]).then(([isRight]) => isRight && document.body.append(solve("${PAIR}").verdict));`);
  const config = { root: join(project, "vite"), logLevel: "silent", base: "./" };
  const server = await createServer({ ...config, server: { host: "127.0.0.1", port: 0 } });
  t.after(() => server.close());
  await server.listen();
  const works = async (url) => {
    const page = await visit(t, { url });
    await Promise.all([page.getByText("unique").waitFor(), page.getByText("Look around").waitFor()]);
  };
  await works(server.resolvedUrls.local[0]);

  // Vite takes its mode from here, and its server has set it.
  process.env.NODE_ENV = "production";
  const { output } = await build(config);
  assert.ok(!output.some(({ fileName }) => fileName.includes("base64")), "a binary is there as a script");
  const site = await serve(join(project, "vite/dist"));
  t.after(() => site.close());
  await works(site.url);
});

test("a picture is read as the command reads it, and bad ones are refused with a code", async (t) => {
  const { readPicture } = await import(pathToFileURL(`${installed}/picture.js`));
  const link = "nurikabe/7/7/k3j2i4k3j2i4v3g1";
  const { buffer } = await sampleFile(await visit(t), { link, shaded: [[0, 1]] });
  write("board.png", buffer);
  const { corners, ...read } = await readPicture(buffer);
  assert.deepEqual(read, { link, progress: { shaded: [[0, 1]], dots: [] }, warnings: [], doubts: [] });
  assert.deepEqual(read, JSON.parse(run(cli, "convert", "--json", "board.png")));
  assert.ok(Math.hypot(corners[0][0] - 50, corners[0][1] - 560) < 10);
  assert.equal((await readPicture(new Blob([buffer]), { corners, kind: "nurikabe" })).link, link);

  const refusals = [
    ["damaged-picture", buffer.subarray(0, 999)],
    ["damaged-picture", { width: 9, height: 9, data: new Uint8Array(4) }],
    ["picture-too-large", { width: 9000, height: 9000, data: new Uint8Array(4) }],
    ["syntax", "board.png"],
    ["syntax", null],
    ["syntax", buffer, { corners: [[0, 0]] }],
  ];
  for (const [code, ...call] of refusals) await assert.rejects(readPicture(...call), { code });
});

/** A program that gives each of many real results the type that the package declares for it. */
function realResults() {
  const [ambiguous, faulty, nurikabe] = ["hashi/3/3/3g3i3g3", "hashi/3/1/1g2", "nurikabe/8/8/i1k4n3h2g5n1r5j2q3g"];
  const puzzles = [PAIR, HARD, ambiguous, faulty, nurikabe, "v1/nurikabe/3/2/3j./m51&title=T&author=A", "v1/hashi/3/1/A1/m2"];
  // One of each shape is enough.
  const shapeOf = (value) => JSON.stringify(value, (key, part) => (Array.isArray(part) ? part.slice(0, 1) : typeof part === "object" || key === "type" ? part : typeof part));
  const typed = (type, make) => `(${JSON.stringify([...new Map(puzzles.flatMap(make).map((it) => [shapeOf(it), it])).values()])}) satisfies (${type})[];`;
  const searches = (puzzle) => ["search", "classic"].flatMap((mode) => [...new Stepper(puzzle, { mode })]);
  return [
    `import type * as shima from "shima"; import "shima/board";`,
    typed("ReturnType<typeof shima.parse>", (puzzle) => parse(puzzle)),
    typed("shima.SolveResult", (puzzle) => solve(puzzle)),
    typed("shima.Hint", (puzzle) => hint(puzzle)),
    typed("shima.CheckResult", (puzzle) => check(puzzle)),
    typed("shima.Assessment", (puzzle) => assess(puzzle)),
    typed("shima.LogicResult", (puzzle) => new Stepper(puzzle).result()),
    typed("shima.Step", (puzzle) => [...new Stepper(puzzle, { without: ["bad-shapes"] })]),
    typed("shima.SearchEvent", searches),
    `export const listen = () => document.createElement("shima-board").addEventListener("solved", ({ detail }) => detail.link.length);`,
  ].join("\n");
}

test("a program written for the release passes tsc and runs, real results fit their types, and none is any", () => {
  copyFileSync(join(root, "e2e/released/program.ts"), join(project, "program.ts"));
  write("results.ts", realResults());
  const tsc = [join(root, "node_modules/typescript/bin/tsc"), "--strict", "--module", "nodenext", "--target", "es2022"];
  run(process.execPath, ...tsc, "--typeRoots", join(root, "node_modules/@types"), "--types", "node", "program.ts", "results.ts");
  assert.equal(run(process.execPath, "program.js"), "checked");
  assert.equal(run(process.execPath, "results.js"), "", "the board cannot be imported on a server");
  const code = ["shima", "board"].map((name) => readFileSync(`${installed}/${name}.d.ts`, "utf8")).join("");
  assert.doesNotMatch(code.replace(/\/\*[^]*?\*\//g, ""), /\bany\b/);
});

test("parse gives plain data, and every call takes it", () => {
  const link = "v1/nurikabe/3/2/3j./m51&title=Low+tide";
  const parsed = parse(link);
  const clues = [{ cell: [0, 0], value: 3 }, { cell: [1, 2], value: null }];
  assert.deepEqual([parsed.kind, parsed.width, parsed.height, parsed.clues, parsed.title], ["nurikabe", 3, 2, clues, "Low tide"]);
  assert.deepEqual([parse(parsed), hint(parsed), svg(parsed)], [parsed, hint(link), svg(link)]);
  const plain = { kind: "hashi", width: 3, height: 1, clues: [0, 2].map((col) => ({ cell: [0, col], value: 1 })) };
  assert.equal(solve(plain).link, PAIR);
  for (const [change, message] of [
    [{ width: undefined }, /width/],
    [{ clues: [{ cell: [0, 0] }] }, /value/],
    [{ clues: [{ cell: [0, 0], value: 9 }] }, /9/],
    [{ clues: [{ cell: [1, 0], value: 1 }] }, /outside|off the/],
    [{ clues: [plain.clues[0], plain.clues[0]] }, /two clues/],
  ]) {
    assert.throws(() => solve({ ...plain, ...change }), { code: "syntax", message });
  }
});

test("a stepper is iterable, and starts from a link's marks only if asked", () => {
  const solved = "v1/hashi/3/1/A1/m4";
  assert.deepEqual([[...new Stepper(solved)].length, [...new Stepper(solved, { fromMarks: true })].length], [1, 0]);
});

test("assess gives the level, what is open, or what is at fault", () => {
  assert.deepEqual([assess(PAIR).level, assess(PAIR).techniques.length], [1, 1]);
  const { open, complete, solutions } = assess("hashi/3/3/3g3i3g3");
  assert.deepEqual([open.length, complete, solutions.length], [4, true, 2]);
  assert.deepEqual(assess("hashi/3/1/1g2").clues, [[0, 0], [0, 2]]);
  assert.equal(assess(SLOW, { kind: "nurikabe", timeout: 0 }).verdict, "unknown");
});

test("svg draws a puzzle as the command does, and a position, and a step", () => {
  const titled = `${HARD}&title=%3Cb%3E`;
  assert.equal(svg(titled).trim(), run(cli, "convert", "--to", "svg", titled));
  assert.match(svg(titled), />&lt;b&gt;<\/text>/);
  const steps = [...new Stepper(HARD)];
  const pictures = [{}, { theme: "dark" }, { progress: solve(HARD).solutions[0] }, { steps: steps.slice(0, 1) }, { steps }];
  assert.equal(new Set(pictures.map((options) => svg(HARD, options))).size, pictures.length);
  assert.throws(() => svg(PAIR, { steps }), { code: "syntax", message: /"steps"/ });
});

test("solve gives the shapes of the command line", () => {
  const { stats, ...result } = solve(`https://puzz.link/p?${PAIR}`);
  const solutions = [{ bridges: [{ from: [0, 0], to: [0, 2], count: 1 }] }];
  assert.deepEqual(result, { link: PAIR, verdict: "unique", solutions });
  assert.deepEqual(Object.keys(stats), ["micros", "decisions", "conflicts", "propagations"]);
  assert.equal(solve("hashi/3/3/3g3i3g3").verdict, "multiple");
  assert.equal(solve("hashi/3/3/3g3i3g3", { first: true, strategy: "classic" }).verdict, "solved");
  assert.equal(solve("hashi/3/1/1g2").verdict, "none");
});

test("timeouts end a solve, a stepper and the generator", () => {
  assert.equal(solve(SLOW, { kind: "nurikabe", strategy: "classic", timeout: 0.01 }).verdict, "unknown");
  const stepper = new Stepper(SLOW, { kind: "nurikabe", mode: "classic", timeout: 0.005 });
  assert.ok(events(stepper).length > 0);
  assert.equal(stepper.result().verdict, "unknown");
  assert.throws(() => generate({ kind: "hashi", width: 40, level: 4, count: 9999, timeout: 0.01 }), { code: "timeout" });
});

test("a pattern is numbered, and a painted answer gets clues, in each form that they come in", () => {
  for (const pattern of ["hashi/3/3/3g.i.g.", parse("hashi/3/3/3g.i.g.")]) {
    const links = generate({ pattern, numbers: [1, 2, 3], count: 2, seed: 1 });
    assert.ok(links[0] !== links[1] && links.every((link) => /^hashi\/3\/3\/3g[1-3]i[1-3]g[1-3]$/.test(link)), String(links));
  }
  const solved = solve("nurikabe/3/3/1g1i1g1");
  for (const design of [{ answer: ".#.\n###\n.#.", kind: "nurikabe" }, { answer: solved }, { answer: solved.solutions[0], width: 3 }]) {
    assert.equal(generate(design), solved.link);
  }
  assert.throws(() => generate({ answer: ".##\n.##", kind: "nurikabe" }), { code: "unsupported", message: /row 1/ });
});

test("bad input throws an Error with a code and a cause", () => {
  for (const [call, code, message] of [
    [() => solve("hashi/201/3/"), "too-large", /201/],
    [() => solve("https://puzz.link/p?sudoku/4/4/1"), "unsupported", /sudoku/],
    [() => parse("2 . 2\n. . .\n2 . 2"), "ambiguous", /./],
    [() => solve(), "syntax", /must be a string/],
    [() => solve(PAIR, { timeout: "5" }), "syntax", /"timeout".*a number/],
    [() => solve(PAIR, ["first"]), "syntax", /options must be an object/],
    [() => hint(PAIR, { progress: [[0, 1]] }), "syntax", /"progress".*an object/],
    [() => solve(PAIR, { timeout: NaN }), "syntax", /"timeout"/],
    [() => new Stepper(PAIR, { mode: "fast" }), "syntax", /"mode".*logic/],
    [() => hint(PAIR, { progress: { bridges: [{ from: [0, 0], to: [0, 1], count: 1 }] } }), "syntax", /\[0, 1\]/],
    [() => generate({ kind: "hashi", level: 1 }), "syntax", /"width".*required/],
  ]) {
    assert.throws(call, { name: "Error", code, message });
  }
  assert.equal(solve(PAIR).verdict, "unique");
});

test("thousands of misuses are each an Error with a code, and the module goes on working", () => {
  const fail = () => {
    throw new RangeError("the caller's");
  };
  const throwing = (name) => Object.defineProperty({}, name, { get: fail });
  const { proxy: revoked, revoke } = Proxy.revocable({}, {});
  revoke();
  const throwRevoked = () => {
    throw revoked;
  };
  const [freed, live] = [new Stepper(PAIR), new Stepper(PAIR)];
  freed.free();
  const misuses = [
    () => freed.step(),
    () => freed.result(),
    () => freed.free(),
    () => live.step.call({}),
    () => live.free.call(undefined),
    () => solve(PAIR, throwing("timeout")),
    () => solve(PAIR, revoked),
    () => solve(revoked),
    () => solve(PAIR, { timeout: revoked }),
    () => solve(PAIR, { strategy: throwing("classic") }),
    () => solve(PAIR, { first: Symbol() }),
    () => generate({ kind: "hashi", width: 5, level: 1, seed: { toString: fail, valueOf: fail } }),
    () => hint(PAIR, { progress: throwing("bridges") }),
    () => hint(PAIR, { progress: { bridges: [throwing("from")] } }),
    () => hint(PAIR, { near: Object.defineProperty([0, 0], 1, { get: fail }) }),
    () => hint(PAIR, { near: { [Symbol.iterator]: throwRevoked } }),
    () => new Stepper(PAIR, { without: { [Symbol.iterator]: () => ({ next: () => throwing("done") }) } }),
    () => new Stepper(PAIR, { progress: Object.defineProperty({}, "dots", { get: () => freed.step() }) }),
  ];
  for (const misuse of misuses) {
    for (let count = 0; count < 3000; count++) assert.throws(misuse, (error) => error instanceof Error && error.code === "syntax");
  }
  assert.throws(() => hint(PAIR, { progress: throwing("dots") }), (error) => error.cause.message === "the caller's");
  const endless = { [Symbol.iterator]: () => ({ next: () => ({ value: "search" }) }) };
  assert.throws(() => new Stepper(PAIR, { without: endless }), { code: "syntax", message: /"without".*more than/ });
  assert.equal(solve(HARD).verdict, "unique");
  assert.equal(live.step().tier, 1);
});

test("options may be inherited, iterable or computed by other calls, and unknown ones are not read", () => {
  class Marks {
    get bridges() {
      return new Set([{ from: Uint8Array.of(0, 0), to: [0, 2], count: solve(PAIR).solutions.length, owner: this }]);
    }
  }
  const options = Object.create({ progress: new Marks() }, { colour: { get: assert.fail, enumerable: true } });
  assert.equal(hint(PAIR, options).status, "solved");
  assert.equal(new Proxy(new Stepper(PAIR), {}).step().tier, 1);
});

test("a call before init says so", () => {
  write("early.js", `import { solve } from "shima"; try { solve("${PAIR}") } catch (error) { console.log(error.code, error.message) }`);
  assert.match(run(process.execPath, "early.js"), /^syntax .*init/);
});

test("a logic stepper gives the steps of explain", () => {
  const stepper = new Stepper(HARD, { mode: "logic" });
  assert.deepEqual(events(stepper), JSON.parse(run(cli, "explain", "--json", HARD)).steps);
  assert.deepEqual(stepper.result(), { link: HARD, outcome: "solved", level: 4 });

  const hobbled = new Stepper(HARD, { without: ["what-if", "either-way", "search"], language: "ja" });
  assert.match(events(hobbled)[0].text, /\p{Script=Hiragana}/u);
  assert.equal(hobbled.result().outcome, "stuck");
});

test("a search stepper gives the events of the real search", () => {
  for (const [mode, strategy] of Object.entries({ search: "learning", classic: "classic" })) {
    const all = events(new Stepper(HARD, { mode }));
    const of = (type) => all.filter((event) => event.type === type);
    const { stats, solutions } = solve(HARD, { strategy });
    assert.deepEqual([of("decide").length, of("conflict").length], [stats.decisions, stats.conflicts]);
    assert.deepEqual(of("solution").map((event) => event.solution), solutions);
    assert.equal(of("candidates").length > 0, mode === "classic");
  }
});

test("a search's events say why, and the switches change the search", () => {
  const all = events(new Stepper(HARD, { mode: "search" }));
  const [forced, conflict, learn] = ["propagate", "conflict", "learn"].map((type) => all.findLast((event) => event.type === type));
  for (const { rule, text, claims } of [forced, conflict]) assert.ok(rule && text && claims.every((claim) => claim.set));
  assert.ok(conflict.claims.length > 0 && learn.clause.length === learn.size && learn.text);
  const guesses = (options) => events(new Stepper(HARD, { mode: "classic", ...options })).filter(({ type }) => type === "decide").length;
  assert.ok(guesses({ propagation: false }) > guesses({}));
});

test("check judges marks and answers", () => {
  const solved = solve(HARD);
  for (const answer of [solved, solved.solutions[0], JSON.stringify(solved)]) assert.equal(check(HARD, { answer }).status, "solved");
  const some = { bridges: solved.solutions[0].bridges.slice(1) };
  assert.equal(check(HARD, { progress: some }).status, "unfinished");
  assert.equal(check(HARD, { answer: some }).faults[0].rule, "too-few-bridges");
  assert.deepEqual(check("nurikabe/3/1/1g1", { answer: "1.1" }).faults[0].cells, [[0, 0], [0, 1], [0, 2]]);
  assert.throws(() => check(PAIR, { answer: solved }), { code: "syntax", message: /another puzzle/ });
});

test("hints lead from an empty board to the solution, and a mistake comes first", () => {
  const drawn = new Map();
  let advice;
  while ((advice = hint(HARD, { progress: { bridges: [...drawn.values()] } })).status === "step") {
    for (const { from, to, min } of advice.step.sets) if (min) drawn.set(`${from} ${to}`, { from, to, count: min });
  }
  assert.equal(advice.status, "solved");
  const wrong = hint(PAIR, { progress: { bridges: [{ from: [0, 2], to: [0, 0], count: 2 }] } });
  assert.deepEqual(wrong, { status: "mistake", wrong: [{ from: [0, 0], to: [0, 2], min: 2, max: 2 }] });
});

test("native and WebAssembly generate the same puzzles for a seed", () => {
  for (const kind of ["hashi", "nurikabe"]) {
    for (const level of [1, 2, 3, 4]) {
      const seed = 2n ** 63n + BigInt(level);
      const native = run(cli, ...`generate --kind ${kind} --size 8x7 --level ${level} --seed ${seed} --count 2`.split(" "));
      assert.deepEqual(generate({ kind, width: 8, height: 7, level, seed, count: 2 }), native.split("\n"));
    }
  }
});
