//! A language's plural rule, as a table, so that the product carries no other language's.

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use crate::Result;

pub const CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// The categories of 0 to 199. Larger counts go by their last two digits, as from 100.
pub fn table(tag: &str) -> Result<Vec<&'static str>> {
    let rules = PluralRules::create(tag.parse::<LanguageIdentifier>()?, PluralRuleType::CARDINAL)?;
    let category = |count: u32| {
        Ok(match rules.select(count)? {
            PluralCategory::ZERO => "zero",
            PluralCategory::ONE => "one",
            PluralCategory::TWO => "two",
            PluralCategory::FEW => "few",
            PluralCategory::MANY => "many",
            PluralCategory::OTHER => "other",
        })
    };
    (0..200).map(category).collect()
}
