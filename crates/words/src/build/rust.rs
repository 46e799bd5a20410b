//! Writing messages as Rust. A message is given as its entries in every language, English first.

use std::collections::BTreeSet;

use heck::{ToShoutySnakeCase, ToSnakeCase, ToUpperCamelCase};

use super::TypeOf;
use super::parse::{Entry, Piece};
use crate::template::{ARGUMENT, FIRST_PLACE, NEXT_LANGUAGE, PLURAL};

/// A module with an item for each message. One with attributes is a type, with a constant for each.
pub fn module(name: &str, messages: &[Vec<&Entry>]) -> String {
    let item = |message: &Vec<&Entry>| match message[0].id.split_once('.') {
        Some((owner, attribute)) => {
            format!("impl {} {{ {} }}\n", owner.to_upper_camel_case(), constant(attribute, message))
        }
        None if message[0].arguments.is_empty() => constant(&message[0].id, message),
        None => record(message),
    };
    let owners: BTreeSet<&str> = messages.iter().filter_map(|message| Some(message[0].id.split_once('.')?.0)).collect();
    let owners = owners.iter().map(|owner| format!("pub enum {} {{}}\n", owner.to_upper_camel_case()));
    format!("pub mod {} {{\n{}}}\n", name.to_snake_case(), owners.chain(messages.iter().map(item)).collect::<String>())
}

/// An enum with a variant for each message, and a field for each argument.
pub fn enumeration(name: &str, messages: &[Vec<&Entry>], type_of: TypeOf) -> String {
    let variants = list(messages, |message| {
        let fields = list(&message[0].arguments, |argument| format!("{}: {}", field(argument), type_of(argument)));
        format!("\n#[doc = {:?}] {}", plain(&message[0].pieces), variant(message[0], &fields))
    });
    let name = name.to_upper_camel_case();
    let arms = list(messages, |message| {
        let pattern = variant(message[0], &list(&message[0].arguments, |argument| field(argument)));
        let words = if message[0].arguments.is_empty() { phrase(message) + ".into()" } else { filled(message, "") };
        format!("\n{name}::{pattern} => {words}")
    });
    format!(
        "#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum {name} {{ {variants} }}
impl From<{name}> for shima_words::Message {{
    fn from(words: {name}) -> Self {{ match words {{ {arms} }} }}
}}
"
    )
}

fn variant(entry: &Entry, fields: &str) -> String {
    let name = entry.id.to_upper_camel_case();
    if fields.is_empty() { name } else { format!("{name} {{ {fields} }}") }
}

fn constant(name: &str, message: &[&Entry]) -> String {
    let (doc, name) = (plain(&message[0].pieces), name.to_shouty_snake_case());
    format!("#[doc = {doc:?}] pub const {name}: shima_words::Phrase = {};\n", phrase(message))
}

/// An expression for a `Phrase`.
fn phrase(message: &[&Entry]) -> String {
    in_each(message.iter().map(|entry| plain(&entry.pieces)))
}

/// An expression for the `Phrase` with these texts.
fn in_each(texts: impl Iterator<Item = String>) -> String {
    format!("shima_words::template::phrase({:?})", texts.collect::<Vec<_>>().join(&NEXT_LANGUAGE.to_string()))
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
        "#[doc = {doc:?}] #[derive(Debug)] pub struct {name}<{types}> {{ {fields} }}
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
    let mut plurals = Vec::new();
    let texts = in_each(message.iter().map(|entry| with_holes(&entry.pieces, arguments, &mut plurals)));
    let template = format!("Template {{ texts: {texts}, plurals: &[{}] }}", plurals.join(", "));
    let values = list(arguments, |argument| format!("{prefix}{}.into()", field(argument)));
    format!("shima_words::template::message(&const {{ shima_words::template::{template} }}, [{values}])")
}

/// The text of a template. An expression for each of its plurals is added to `plurals`.
fn with_holes(pieces: &[Piece], arguments: &BTreeSet<String>, plurals: &mut Vec<String>) -> String {
    let place_of = |name: &String| arguments.range::<String, _>(..name).count();
    let hole = |kind: char, place: usize| format!("{kind}{}", char::from(FIRST_PLACE + place as u8));
    let text = |piece: &Piece| match piece {
        Piece::Text(text) => text.clone(),
        Piece::Argument(name) => hole(ARGUMENT, place_of(name)),
        Piece::Plural { argument, choices, forms } => {
            let forms: Vec<String> = forms.iter().map(|form| with_holes(form, arguments, plurals)).collect();
            let fields = format!("argument: {}, choices: &{choices:?}, forms: &{forms:?}", place_of(argument));
            plurals.push(format!("shima_words::template::Plural {{ {fields} }}"));
            hole(PLURAL, plurals.len() - 1)
        }
    };
    pieces.iter().map(text).collect()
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
