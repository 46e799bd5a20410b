// Writes crates/released/src/: a use of every public item of the three public crates, as a release has them.
//
// Run it at a release: node scripts/released.js [THE RELEASE'S TREE]. It reads rustdoc's JSON, which is unstable and
// has no published types for JavaScript; this is the format of Rust 1.96.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";

/** @typedef {Record<string, any>} Json */

const CRATES = ["engine", "core", "scene"];
/** Traits that rustdoc lists and stable Rust cannot name. */
const UNSTABLE = new Set(["Freeze", "StructuralPartialEq", "UnsafeUnpin", "TrivialClone"]);

/** The public path of each item, by the path of its definition. */
const publicPaths = new Map();
/** @type {Json} The crate in hand. */
let crate;

/** @param {number} id */
const definition = (id) => crate.paths[id].path.join("::");
/** @param {string[]} items */
const angled = (items) => (items.length ? `<${items.join(", ")}>` : "");
/**
 * The name and the contents of one of rustdoc's enum values.
 * @param {Json | string} value
 * @returns {[string, any]}
 */
const variantOf = (value) => (typeof value === "string" ? [value, null] : Object.entries(value)[0]);

/**
 * Every public item under a module, with its path.
 * @param {Json} module
 * @param {string} prefix
 * @returns {[string, Json][]}
 */
function itemsOf(module, prefix) {
  return module.inner.module.items.flatMap((/** @type {number} */ id) => {
    const { use } = crate.index[id].inner;
    const item = crate.index[use?.id ?? id];
    if (!item || use?.is_glob) throw new Error(`cannot follow the export of ${use.source}`);
    const path = `${prefix}::${use?.name ?? item.name}`;
    return item.inner.module ? itemsOf(item, path) : [[path, item]];
  });
}

/** @type {(path: Json, more?: string[]) => string} */
function path({ id, args }, more = []) {
  const [home, module, ...rest] = crate.paths[id].path;
  const foreign = home.startsWith("serde") ? `serde::${rest.at(-1)}` : ["std", module, ...rest.slice(-1)].join("::");
  const name = publicPaths.get(definition(id)) ?? foreign;
  if (args?.parenthesized) {
    const { inputs, output } = args.parenthesized;
    return `${name}(${inputs.map(type).join(", ")})${output ? ` -> ${type(output)}` : ""}`;
  }
  const { args: given = [], constraints = [] } = args?.angle_bracketed ?? {};
  return name + angled([
    ...given.map((/** @type {Json} */ arg) => arg.lifetime ?? type(arg.type)),
    ...constraints.map((/** @type {Json} */ { name, binding }) => `${name} = ${type(binding.equality.type)}`),
    ...more,
  ]);
}

/** @type {(list: Json[]) => string} */
const bounds = (list) => list.map((each) => each.outlives ?? (each.use ? "use<>" : path(each.trait_bound.trait))).join(" + ");

/** @type {(value: Json) => string} */
function type(value) {
  const [kind, inner] = variantOf(value);
  if (kind === "primitive" || kind === "generic") return inner;
  if (kind === "resolved_path") return path(inner);
  if (kind === "borrowed_ref") return `&${inner.lifetime ?? "'_"} ${inner.is_mutable ? "mut " : ""}${type(inner.type)}`;
  if (kind === "tuple") return `(${inner.map(type).join(", ")})`;
  if (kind === "slice") return `[${type(inner)}]`;
  if (kind === "array") return `[${type(inner.type)}; ${inner.len}]`;
  if (kind === "impl_trait") return `impl ${bounds(inner)}`;
  if (kind === "dyn_trait") return `dyn ${path(inner.traits[0].trait)}`;
  throw new Error(`cannot write the type ${JSON.stringify(value)}`);
}

/** @type {(generics: Json) => string[]} */
function parameters({ params, where_predicates: predicates }) {
  if (predicates.length) throw new Error("cannot write a where clause");
  const written = params.filter((/** @type {Json} */ { kind }) => !kind.type?.is_synthetic);
  return written.map((/** @type {Json} */ { name, kind }) => (kind.type?.bounds.length ? `${name}: ${bounds(kind.type.bounds)}` : name));
}

/**
 * A function with the same signature, which calls it.
 * @param {string} name
 * @param {Json} item
 * @param {Json} [owner] The `impl` block of a method.
 */
function call(name, { sig, generics, header }, owner) {
  const inputs = sig.inputs.map((/** @type {[string, Json]} */ [, input]) => type(input));
  let output = sig.output ? type(sig.output) : "()";
  const declared = [...(owner ? parameters(owner.generics) : []), ...parameters(generics)];
  // Outside an impl block, the result does not borrow from the receiver unless it says so.
  if (sig.inputs[0]?.[0] === "self" && inputs[0].startsWith("&'_") && output.includes("'_")) {
    [inputs[0], output] = [inputs[0].replace("'_", "'s"), output.replaceAll("'_", "'s")];
    declared.unshift("'s");
  }
  const names = inputs.map((/** @type {string} */ _, /** @type {number} */ at) => `a${at}`);
  const list = names.map((/** @type {string} */ name, /** @type {number} */ at) => `${name}: ${inputs[at]}`).join(", ");
  const text = `${header.is_const ? "const " : ""}fn f${angled(declared)}(${list}) -> ${output} { ${name}(${names.join(", ")}) }`;
  return owner ? text.replace(/\bSelf\b/g, type(owner.for)) : text;
}

/**
 * A pattern that names every public field, and statements that fix their types.
 * @param {string} name
 * @param {Json} item A struct or a variant.
 */
function fields(name, item) {
  const [, shape] = variantOf((item.inner.struct ?? item.inner.variant).kind);
  /** @type {(number | null)[]} */
  const ids = shape?.fields ?? shape ?? [];
  const known = ids.flatMap((id) => (id === null ? [] : [crate.index[id]]));
  const isOpen = shape?.has_stripped_fields || ids.includes(null) || item.attrs.includes("non_exhaustive");
  const pattern = [...known.map((field, at) => `${field.name}: a${at}`), ...(isOpen ? [".."] : [])].join(", ");
  return `${name} { ${pattern} } => { ${known.map((field, at) => `is::<${type(field.inner.struct_field)}>(&raw const *a${at});`).join(" ")} }`;
}

/**
 * The shape of a struct or an enum, its methods and constants, and the traits that it has.
 * @param {string} name
 * @param {Json} item
 */
function useOfType(name, item) {
  const { generics, impls, variants } = item.inner.struct ?? item.inner.enum;
  const own = name + angled(generics.params.map((/** @type {Json} */ { name }) => name));
  const arms = variants?.map((/** @type {number} */ id) => fields(`${name}::${crate.index[id].name}`, crate.index[id])) ?? [fields(name, item)];
  if (variants && item.attrs.includes("non_exhaustive")) arms.push("_ => {}");
  const uses = [`fn f${angled(parameters(generics))}(it: &${own}) { match it { ${arms.join(" ")} } }`.replace(/\bSelf\b/g, own)];
  /** @type {Record<string, string[]>} */
  const traits = {};
  for (const block of impls.map((/** @type {number} */ id) => crate.index[id].inner.impl)) {
    /** @type {Json[]} */
    const members = block.items.map((/** @type {number} */ id) => crate.index[id]).filter(Boolean);
    if (!block.trait) {
      for (const { name: member, inner } of members) {
        const constant = inner.assoc_const && `const C: ${type(inner.assoc_const.type).replace(/\bSelf\b/g, name)} = ${name}::${member};`;
        uses.push(constant ?? call(`<Self>::${member}`, inner.function, block));
      }
    } else if (!block.blanket_impl && !block.is_negative && !UNSTABLE.has(crate.paths[block.trait.id].path.at(-1))) {
      const associated = members.filter(({ inner }) => inner.assoc_type).map(({ name, inner }) => `${name} = ${type(inner.assoc_type.type)}`);
      (traits[type(block.for)] ??= []).push(path(block.trait, associated));
    }
  }
  // A bound on a concrete type must hold where it is written.
  const concrete = (/** @type {string} */ text) => text.replace(/'\w+/g, "'static").replace(/\b[A-Z]\b/g, "()");
  return [...uses, ...Object.entries(traits).map(([subject, list]) => concrete(`fn f() where ${subject}: ${list.join(" + ")} {}`))];
}

/**
 * Two implementations of a trait: with only what it requires, and with all that it has.
 * @param {string} name
 * @param {Json} trait
 */
function useOfTrait(name, { generics, items }) {
  /** @type {Json[]} */
  const members = items.map((/** @type {number} */ id) => crate.index[id]);
  const define = (/** @type {Json} */ { name, inner: { function: method, assoc_const: constant } }) => {
    if (constant) return `const ${name}: ${type(constant.type)} = unimplemented!();`;
    const inputs = method.sig.inputs.map((/** @type {[string, Json]} */ [name, input]) => `${name === "self" ? name : "_"}: ${type(input)}`);
    return `fn ${name}(${inputs.join(", ")}) -> ${method.sig.output ? type(method.sig.output) : "()"} { unimplemented!() }`;
  };
  const required = members.filter(({ inner }) => !(inner.function?.has_body ?? inner.assoc_const.value));
  const declared = angled(parameters(generics));
  return [required, members].map((some) => `struct S; impl${declared} ${name}${declared} for S { ${some.map(define).join(" ")} }`);
}

/** @type {(entry: [string, Json]) => string[]} */
function useOf([name, item]) {
  const [kind, inner] = variantOf(item.inner);
  if (kind === "function") return [call(name, inner)];
  if (kind === "struct" || kind === "enum") return useOfType(name, item);
  if (kind === "trait") return useOfTrait(name, inner);
  if (kind === "constant") return [`const C: ${type(inner.type)} = ${name};`];
  if (kind === "type_alias") return [`fn f(it: ${name}) -> ${type(inner.type)} { it }`];
  throw new Error(`cannot use the ${kind} ${name}`);
}

const target = resolve("target/rustdoc");
for (const name of CRATES) {
  const json = ["-Z", "unstable-options", "--output-format", "json"];
  const env = { ...process.env, RUSTC_BOOTSTRAP: "1", CARGO_TARGET_DIR: target };
  execFileSync("cargo", ["rustdoc", "--quiet", "--lib", "-p", `shima-${name}`, "--", ...json], { cwd: process.argv[2], env });
  crate = JSON.parse(readFileSync(`${target}/doc/shima_${name}.json`, "utf8"));
  const items = itemsOf(crate.index[crate.root], `shima_${name}`);
  for (const [path, { id }] of items) publicPaths.set(definition(id), path);
  const lines = items.flatMap(useOf).map((use) => `const _: () = { ${use.replaceAll("&'_ ", "&")} };\n`);
  writeFileSync(`crates/released/src/${name}.rs`, `// Written by scripts/released.js.\n\nuse crate::is;\n\n${lines.join("")}`);
}
