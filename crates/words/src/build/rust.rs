//! Writing messages as Rust. A message is given as its entries in every language, English first.

use heck::{ToShoutySnakeCase, ToSnakeCase, ToUpperCamelCase};

use super::parse::{Entry, Piece};

pub fn module(name: &str, messages: &[Vec<&Entry>]) -> String {
    let item = |message: &Vec<&Entry>| if message[0].arguments.is_empty() { phrase(message) } else { record(message) };
    format!("pub mod {} {{\n{}}}\n", name.to_snake_case(), messages.iter().map(item).collect::<String>())
}

fn phrase(message: &[&Entry]) -> String {
    let texts = list(message, |entry| format!("{:?}", plain(&entry.pieces)));
    let (doc, name) = (plain(&message[0].pieces), message[0].id.to_shouty_snake_case());
    format!("#[doc = {doc:?}] pub const {name}: shima_words::Phrase = shima_words::template::phrase([{texts}]);\n")
}

/// A struct with a field for each argument. Each field has a type parameter of its own, so it takes any value.
fn record(message: &[&Entry]) -> String {
    let Entry { id, arguments, pieces } = message[0];
    let (doc, name) = (plain(pieces), id.to_upper_camel_case());
    let parameter = |argument: &String| argument.to_upper_camel_case() + "Value";
    let types = list(arguments, parameter);
    let bounds = list(arguments, |argument| format!("{}: Into<shima_words::Value>", parameter(argument)));
    let fields = list(arguments, |argument| format!("pub {}: {}", field(argument), parameter(argument)));
    let filled = filled(message, "words.");
    format!(
        "#[doc = {doc:?}] pub struct {name}<{types}> {{ {fields} }}
impl<{bounds}> From<{name}<{types}>> for shima_words::Message {{
    fn from(words: {name}<{types}>) -> Self {{ {filled} }}
}}
impl<{bounds}> From<{name}<{types}>> for shima_words::Value {{
    fn from(words: {name}<{types}>) -> Self {{ Self::Message(words.into()) }}
}}
impl<{bounds}> {name}<{types}> {{
    #[allow(dead_code)]
    pub fn text(self, language: shima_words::Language) -> String {{ shima_words::Message::from(self).text(language) }}
}}
"
    )
}

/// An expression for a `Message`. Its values are the arguments' fields, each after a prefix.
fn filled(message: &[&Entry], prefix: &str) -> String {
    let arguments = &message[0].arguments;
    let index = |name: &String| arguments.range::<String, _>(..name).count();
    let languages = list(message, |entry| parts(&entry.pieces, &index));
    let values = list(arguments, |argument| format!("{prefix}{}.into()", field(argument)));
    format!("shima_words::template::message(&[{languages}], vec![{values}])")
}

fn parts(pieces: &[Piece], index: &dyn Fn(&String) -> usize) -> String {
    let part = |piece: &Piece| match piece {
        Piece::Text(text) => format!("Text({text:?})"),
        Piece::Argument(name) => format!("Argument({})", index(name)),
        Piece::Plural { argument, choices, forms } => {
            let forms = list(forms, |form| parts(form, index));
            format!("Plural {{ argument: {}, choices: &{choices:?}, forms: &[{forms}] }}", index(argument))
        }
    };
    format!("&[{}]", list(pieces, |piece| format!("shima_words::template::Part::{}", part(piece))))
}

/// The text, with the names of its arguments and the default form of each plural.
fn plain(pieces: &[Piece]) -> String {
    let text = |piece: &Piece| match piece {
        Piece::Text(text) => text.clone(),
        Piece::Argument(name) => format!("`{name}`"),
        Piece::Plural { forms, .. } => plain(&forms[forms.len() - 1]),
    };
    pieces.iter().map(text).collect()
}

/// Raw, so that an argument may be called `$type`.
fn field(argument: &str) -> String {
    format!("r#{}", argument.to_snake_case())
}

fn list<T>(items: impl IntoIterator<Item = T>, write: impl FnMut(T) -> String) -> String {
    items.into_iter().map(write).collect::<Vec<_>>().join(", ")
}
