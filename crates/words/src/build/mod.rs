//! Compiling a crate's catalogue, from its build script.

mod parse;
mod plurals;
mod rust;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::path::Path;
use std::{env, fs};

use crate::Language;
use parse::Entry;

/// Gives an argument's Rust type, which must go `into()` a [`Value`](crate::Value).
pub type TypeOf = fn(&str) -> &'static str;

/// Compiles the crate's `words` folder for [`catalogue!`](crate::catalogue), or fails the build and says why.
pub fn catalogue() {
    catalogue_with_enums(&[], |_| "usize");
}

/// As [`catalogue`], but each of these files becomes an enum, with a variant for each message. Its values are plain
/// data, with serde's traits, and `type_of` gives the Rust type of each argument by its name.
pub fn catalogue_with_enums(enums: &[&str], type_of: TypeOf) {
    println!("cargo::rerun-if-changed=words");
    let written = compile(Path::new("words"), enums, type_of).and_then(|code| {
        let folder = env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?;
        fs::write(Path::new(&folder).join("words.rs"), code).map_err(|error| error.to_string())
    });
    if let Err(problems) = written {
        problems.lines().for_each(|problem| println!("cargo::error={problem}"));
    }
}

/// The code for a catalogue, or its problems, one to a line.
fn compile(root: &Path, enums: &[&str], type_of: TypeOf) -> Result<String, String> {
    let codes: Vec<&str> = Language::ALL.iter().map(|language| language.code()).collect();
    if let Some(stray) = names(root)?.iter().find(|name| root.join(name).is_dir() && !codes.contains(&name.as_str())) {
        return Err(format!("{}: add this language to `Language` in shima-words", root.join(stray).display()));
    }
    let mut modules = BTreeSet::new();
    for code in &codes {
        modules.extend(names(&root.join(code))?.iter().filter_map(|name| name.strip_suffix(".ftl")).map(String::from));
    }
    let compile_module = |module: &String| {
        let read = |code| {
            let path = root.join(code).join(format!("{module}.ftl"));
            let text = fs::read_to_string(&path).map_err(|error| format!("{}: {error}", path.display()))?;
            File::parse(path.display().to_string(), code, &text)
        };
        let files = codes.iter().copied().map(read).collect::<Result<Vec<_>, _>>()?;
        let (messages, is_enum) = (align(&files)?, enums.contains(&module.as_str()));
        Ok(if is_enum { rust::enumeration(module, &messages, type_of) } else { rust::module(module, &messages) })
    };
    modules.iter().map(compile_module).collect()
}

fn names(folder: &Path) -> Result<Vec<String>, String> {
    let names = fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect());
    names.map_err(|error| format!("{}: {error}", folder.display()))
}

/// One module's messages in one language.
struct File {
    path: String,
    entries: Vec<Entry>,
}

impl File {
    fn parse(path: String, code: &str, text: &str) -> Result<Self, String> {
        let entries = parse::entries(text, code).map_err(|problem| format!("{path}: {problem}"))?;
        Ok(Self { path, entries })
    }

    fn get(&self, id: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.id == id)
    }
}

/// Each message in every language, if all the files have the messages and arguments of the first, the English.
fn align(files: &[File]) -> Result<Vec<Vec<&Entry>>, String> {
    let english = &files[0];
    let mut problems = Vec::new();
    for file in files {
        let mut report = |id: &str, problem: &str| problems.push(format!("{}: `{id}` {problem}", file.path));
        for original in &english.entries {
            let Some(entry) = file.get(&original.id) else {
                report(&original.id, "is missing");
                continue;
            };
            for name in original.arguments.difference(&entry.arguments) {
                report(&entry.id, &format!("lacks ${name}"));
            }
            for name in entry.arguments.difference(&original.arguments) {
                report(&entry.id, &format!("has ${name}, which the English does not"));
            }
        }
        for unknown in file.entries.iter().filter(|entry| english.get(&entry.id).is_none()) {
            report(&unknown.id, "is not in the English");
        }
    }
    let translations = |original: &Entry| files.iter().filter_map(|file| file.get(&original.id)).collect();
    if problems.is_empty() { Ok(english.entries.iter().map(translations).collect()) } else { Err(problems.join("\n")) }
}
