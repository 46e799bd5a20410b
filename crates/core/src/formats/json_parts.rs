//! JSON taken apart one level at a time, so that the parts which are ignored cost no memory.
//!
//! serde_json only checks the text and finds where a value ends. Asking it for types would add its error messages, and
//! with them the printing of floats, to the page's download.

use std::collections::BTreeMap;

use serde::de::IgnoredAny;
use serde_json::Deserializer;

/// The value that the text starts with, and what follows it.
fn split(json: &str) -> Option<(&str, &str)> {
    let mut values = Deserializer::from_str(json).into_iter::<IgnoredAny>();
    values.next()?.ok()?;
    let (value, rest) = json.split_at_checked(values.byte_offset())?;
    Some((value.trim_start(), rest.trim_start()))
}

/// All the keys and values between a pair of brackets.
fn parts(json: &str, open: char) -> Option<Vec<&str>> {
    let (whole, "") = split(json)? else { return None };
    let (mut rest, mut parts) = (whole.strip_prefix(open)?, Vec::new());
    while let Some((part, after)) = split(rest) {
        parts.push(part);
        rest = after.get(1..)?;
    }
    Some(parts)
}

pub fn list(json: &str) -> Option<Vec<&str>> {
    parts(json, '[')
}

pub fn object(json: &str) -> Option<BTreeMap<String, &str>> {
    let mut object = BTreeMap::new();
    for pair in parts(json, '{')?.chunks_exact(2) {
        object.insert(text_of(pair[0]), pair[1]);
    }
    Some(object)
}

/// The contents of a part that is a string, or any other part as it is written.
pub fn text_of(part: &str) -> String {
    let Some(inside) = part.strip_prefix('"').and_then(|part| part.strip_suffix('"')) else { return part.to_owned() };
    let (mut units, mut text) = (inside.encode_utf16().map(u32::from), Vec::new());
    while let Some(mut unit) = units.next() {
        if unit == u32::from('\\') {
            unit = match units.next().and_then(char::from_u32) {
                Some('u') => {
                    let digits = units.by_ref().take(4).filter_map(|digit| char::from_u32(digit)?.to_digit(16));
                    digits.fold(0, |unit, digit| 16 * unit + digit)
                }
                Some('b') => 8,
                Some('t') => 9,
                Some('n') => 10,
                Some('f') => 12,
                Some('r') => 13,
                other => other.map_or(unit, u32::from),
            };
        }
        text.push(unit as u16);
    }
    String::from_utf16_lossy(&text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_level_is_split() {
        assert_eq!(
            list(r#" [1, "a,]" ,[2,3],{"b":null},-4] "#).unwrap(),
            ["1", r#""a,]""#, "[2,3]", r#"{"b":null}"#, "-4"]
        );
        assert_eq!(list("[ ]").unwrap().len(), 0);
        assert_eq!(Vec::from_iter(object(r#"{"a":1, "a" : [2]}"#).unwrap()), [("a".to_owned(), "[2]")]);
        for bad in ["", "[1,]", "[1", "[1] 2", "{}", "3"] {
            assert_eq!(list(bad), None, "{bad}");
        }
    }

    #[test]
    fn strings_are_read_as_serde_json_reads_them() {
        for string in [r#""""#, r#""島\/\"\\\b\t\n\f\r""#, r#""\uFF13\ud83c\udfdd🏝""#] {
            assert_eq!(text_of(string), serde_json::from_str::<String>(string).unwrap());
        }
    }
}
