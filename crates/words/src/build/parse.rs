//! Reading a Fluent file. A message may hold text, string literals, arguments and plurals.

use std::collections::BTreeSet;

use fluent_syntax::ast::{self, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::parser;
use fluent_syntax::unicode::unescape_unicode_to_string;

use super::plurals;
use crate::template::{ARGUMENT, NEXT_LANGUAGE, PLURAL};

/// A message, or one of its attributes, in one language.
pub struct Entry {
    /// `message` or `message.attribute`.
    pub id: String,
    pub arguments: BTreeSet<String>,
    pub pieces: Vec<Piece>,
}

/// A piece of a message in one language.
pub enum Piece {
    Text(String),
    Argument(String),
    Plural { argument: String, choices: Vec<u8>, forms: Vec<Vec<Piece>> },
}

/// The messages of a file in the language with this code.
pub fn entries(text: &str, code: &str) -> Result<Vec<Entry>, String> {
    // Some editors begin a file with a byte order mark.
    let text = text.trim_start_matches('\u{feff}');
    let resource = parser::parse(text).map_err(|(_, errors)| {
        let line = 1 + text.bytes().take(errors[0].pos.start).filter(|&byte| byte == b'\n').count();
        format!("line {line}: {}", errors[0])
    })?;
    let mut entries: Vec<Entry> = Vec::new();
    for item in resource.body {
        let ast::Message { id, value, attributes, .. } = match item {
            ast::Entry::Message(message) => message,
            ast::Entry::Term(term) => return Err(format!("`-{}`: terms are not supported", term.id.name)),
            _ => continue,
        };
        let attributes = attributes.into_iter().map(|own| (format!("{}.{}", id.name, own.id.name), own.value));
        for (id, pattern) in value.map(|value| (id.name.to_owned(), value)).into_iter().chain(attributes) {
            if entries.iter().any(|entry| entry.id == id) {
                return Err(format!("`{id}` is there twice"));
            }
            let mut arguments = BTreeSet::new();
            let pieces = pieces(&pattern, code, &mut arguments).map_err(|problem| format!("`{id}`: {problem}"))?;
            if id.contains('.') && !arguments.is_empty() {
                return Err(format!("`{id}`: an attribute cannot have arguments"));
            }
            entries.push(Entry { id, arguments, pieces });
        }
    }
    Ok(entries)
}

fn pieces(pattern: &Pattern<&str>, code: &str, arguments: &mut BTreeSet<String>) -> Result<Vec<Piece>, String> {
    let piece = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => text(value),
        PatternElement::Placeable { expression } => match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => text(&unescape_unicode_to_string(value)),
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                arguments.insert(id.name.into());
                Ok(Piece::Argument(id.name.into()))
            }
            Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
                arguments.insert(id.name.into());
                let mut variants: Vec<_> = variants.iter().collect();
                variants.sort_by_key(|variant| variant.default);
                let choices = plurals::choices(code, &variants.iter().map(|variant| &variant.key).collect::<Vec<_>>())?;
                let forms = variants.iter().map(|variant| pieces(&variant.value, code, arguments));
                Ok(Piece::Plural { argument: id.name.into(), choices, forms: forms.collect::<Result<_, _>>()? })
            }
            _ => Err("braces may hold only a $name, a \"string\" or a choice by a $name".into()),
        },
    };
    pattern.elements.iter().map(piece).collect()
}

fn text(text: &str) -> Result<Piece, String> {
    if text.contains([NEXT_LANGUAGE, ARGUMENT, PLURAL]) {
        return Err("it holds a control character".into());
    }
    Ok(Piece::Text(text.into()))
}
