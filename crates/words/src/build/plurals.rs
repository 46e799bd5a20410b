//! CLDR's plural rules, turned into tables so that no binary links them.

use fluent_syntax::ast::VariantKey;
use intl_pluralrules::{PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use crate::template::{SLOTS, slot};

/// For each slot, the index of the key that it chooses: its own number, else its category, else the last.
pub fn choices(code: &str, keys: &[&VariantKey<&str>]) -> Result<Vec<u8>, String> {
    let categories = categories(code)?;
    let mut names = Vec::new();
    for key in keys {
        names.push(match **key {
            VariantKey::NumberLiteral { value } if (0..100).any(|number| number.to_string() == value) => value,
            VariantKey::NumberLiteral { value } => return Err(format!("[{value}] is not a whole number below 100")),
            // In some languages only fractions are "other".
            VariantKey::Identifier { name } if name == "other" || categories.iter().any(|own| own == name) => name,
            VariantKey::Identifier { name } => return Err(format!("[{name}] is not a plural category of `{code}`")),
        });
    }
    let find = |wanted: &str| names.iter().position(|&name| name == wanted);
    let choose = |slot: usize| find(&slot.to_string()).or(find(&categories[slot])).unwrap_or(keys.len() - 1) as u8;
    Ok((0..SLOTS).map(choose).collect())
}

/// The name of each slot's plural category.
fn categories(code: &str) -> Result<Vec<String>, String> {
    let rules = code.parse::<LanguageIdentifier>().ok();
    let rules = rules.and_then(|language| PluralRules::create(language, PluralRuleType::CARDINAL).ok());
    let rules = rules.ok_or(format!("CLDR has no plural rules for `{code}`"))?;
    if let Some(odd) = (0..10_000).find(|&number| rules.select(number) != rules.select(slot(number))) {
        return Err(format!("in `{code}` the plural of {odd} does not follow from its last two digits"));
    }
    (0..SLOTS).map(|slot| Ok(format!("{:?}", rules.select(slot)?).to_lowercase())).collect()
}
