//! What Unicode's locale data says of a language, so that the product need carry none of it.

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::{CharacterDirection, LanguageIdentifier};

use crate::Result;

pub struct Locale {
    pub tag: String,
    pub language: String,
    /// Empty where the tag names none.
    pub region: String,
    pub script: String,
    /// Whether the language is taken to be in this script, where no region is named.
    pub is_usual_script: bool,
    /// The regions where the opposite is so.
    pub other_regions: Vec<String>,
    pub is_right_to_left: bool,
    /// The plural categories of 0 to 199. Larger counts go by their last two digits, as from 100.
    pub plurals: Vec<&'static str>,
}

impl Locale {
    pub fn of(tag: &str) -> Result<Self> {
        let id: LanguageIdentifier = tag.parse()?;
        let usual = id.to_string();
        if usual != tag {
            return Err(format!("the tag is written {usual}").into());
        }
        let (language, script) = (id.language, likely_script(tag)?);
        let is_usual_script = likely_script(language.as_str())? == script;
        let regions = ('A'..='Z').flat_map(|a| ('A'..='Z').map(move |b| format!("{a}{b}")));
        let is_exception = |region: &String| {
            likely_script(&format!("{language}-{region}"))
                .is_ok_and(|likely| (likely == script) != is_usual_script)
        };
        Ok(Self {
            tag: tag.into(),
            language: language.to_string(),
            region: id.region.map(|region| region.to_string()).unwrap_or_default(),
            other_regions: regions.filter(is_exception).collect(),
            script,
            is_usual_script,
            is_right_to_left: id.character_direction() == CharacterDirection::RTL,
            plurals: plurals(tag).or_else(|_| plurals(language.as_str()))?,
        })
    }
}

fn likely_script(tag: &str) -> Result<String> {
    let mut id: LanguageIdentifier = tag.parse()?;
    id.maximize();
    Ok(id.script.ok_or("no script is known for this language")?.to_string())
}

fn plurals(tag: &str) -> Result<Vec<&'static str>> {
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
