//! Writing the catalogues as Rust: a packed text for each language, and a function for each message.

use std::collections::BTreeSet;
use std::io::Write;

use ppmd_rust::Ppmd7Encoder;

use crate::Result;
use crate::catalogue::{Catalogue, Part};
use crate::codes::{CATEGORIES, END, LINK, PPMD_MEMORY, PPMD_ORDER, REFERENCE, SELECT, VARIABLE};
use crate::locale::Locale;
use crate::variables::{Kind, index_of, kind_of};

type Spelling = fn(&str) -> String;

/// English is the first of `languages`.
pub fn module(english: &Catalogue, languages: &[(Locale, Catalogue)]) -> Result<String> {
    let functions = english.ids().enumerate().map(|(index, id)| function(english, index, id));
    let functions = functions.collect::<Result<String>>()?;
    let entries = languages
        .iter()
        .map(|(locale, catalogue)| entry(locale, catalogue, english, str::to_owned));
    let (count, entries) = (languages.len(), entries.collect::<Result<Vec<_>>>()?.join(",\n"));
    let tags: Vec<_> = languages.iter().map(|(locale, _)| &locale.tag).collect();
    let pseudo = entry(&Locale::of("en-XA")?, english, english, disguise)?;
    Ok(format!(
        "pub static CATALOGUES: [Catalogue; {count}] = [{entries}];
         #[cfg(test)] pub static PSEUDO: Catalogue = {pseudo};
         impl Language {{ pub const TAGS: [&str; {count}] = {tags:?}; {functions} }}"
    ))
}

/// The pseudo-language: English in full-width letters, so that any plain letter stands out.
fn disguise(text: &str) -> String {
    let wide = |c: char| char::from_u32(u32::from(c) + 0xfee0).filter(|_| c.is_ascii_alphabetic());
    text.chars().map(|c| wide(c).unwrap_or(c)).collect()
}

fn function(english: &Catalogue, index: usize, id: &str) -> Result<String> {
    let (mut parameters, mut arguments) = (Vec::new(), Vec::new());
    let variables: BTreeSet<_> =
        english.parts(id)?.into_iter().filter_map(Part::variable).collect();
    for variable in variables {
        let name = variable.replace('-', "_");
        // Templates pass some values by reference and some not.
        let (accepted, value) = match kind_of(variable).ok_or("unknown variable")? {
            Kind::Number => ("impl Whole".into(), format!("Value::Number({name}.whole())")),
            Kind::Text => ("impl ToString".into(), format!("Value::Text({name}.to_string())")),
            Kind::Phrase => {
                ("impl Borrow<Message<'a>>".into(), format!("Value::from({name}.borrow())"))
            }
            Kind::Shown(rust_type) | Kind::Selector(rust_type) => {
                (format!("impl Borrow<{rust_type}>"), format!("Value::from(*{name}.borrow())"))
            }
        };
        parameters.push(format!("{name}: {accepted}"));
        arguments.push(format!("({}, {value})", index_of(variable)));
    }
    // Any other message that nothing calls is reported as dead code.
    let allowance = if english.is_referred_to(id) { "#[allow(dead_code)]" } else { "" };
    let (name, parameters, arguments) =
        (id.replace('-', "_"), parameters.join(", "), arguments.join(", "));
    Ok(format!(
        "{allowance} pub fn {name}<'a>(self, {parameters}) -> Message<'a> {{
             Message::new(self, {index}, [{arguments}])
         }}\n"
    ))
}

fn entry(
    locale: &Locale,
    catalogue: &Catalogue,
    english: &Catalogue,
    spell: Spelling,
) -> Result<String> {
    let Locale { tag, language, region, script, .. } = locale;
    let Locale { is_usual_script, other_regions, is_right_to_left, plurals, .. } = locale;
    let plurals: Vec<_> = plurals.iter().map(|category| place(&CATEGORIES, category)).collect();
    // The functions know the English numbers, so a language's own messages come after those.
    let ids: Vec<_> = english.ids().chain(catalogue.ids().filter(|id| !english.has(id))).collect();
    let messages = ids.iter().map(|id| pack(catalogue.get(id).unwrap_or_default(), &ids, spell));
    let (name, packed) = (spell(&catalogue.name), compressed(&messages.collect::<String>())?);
    Ok(format!(
        "Catalogue {{
             tag: {tag:?}, name: {name:?}, language: {language:?}, region: {region:?},
             script: {script:?}, is_usual_script: {is_usual_script},
             other_regions: &{other_regions:?}, is_right_to_left: {is_right_to_left},
             plurals: &{plurals:?}, packed: b\"{}\", unpacked: OnceLock::new(),
         }}",
        packed.escape_ascii()
    ))
}

fn compressed(text: &str) -> Result<Vec<u8>> {
    let mut encoder = Ppmd7Encoder::new(Vec::new(), PPMD_ORDER, PPMD_MEMORY)?;
    encoder.write_all(text.as_bytes())?;
    Ok(encoder.finish(true)?)
}

fn pack(parts: &[Part], ids: &[&str], spell: Spelling) -> String {
    let packed = parts.iter().map(|part| match part {
        Part::Text(words) => spell(words),
        Part::Markup(html) => (*html).to_owned(),
        Part::Link => coded(LINK, index_of("link")),
        Part::Variable(name) => coded(VARIABLE, index_of(name)),
        Part::Reference(id) => coded(REFERENCE, place(ids, id)),
        Part::Select(name, arms) => {
            let arms = arms.iter().map(|(key, arm)| format!("{key}{END}{}", pack(arm, ids, spell)));
            format!("{}{}{END}", coded(SELECT, index_of(name)), arms.collect::<String>())
        }
    });
    packed.chain([END.into()]).collect()
}

fn coded(code: char, number: usize) -> String {
    let number = u32::try_from(number).ok().and_then(char::from_u32);
    [code, number.unwrap_or_default()].iter().collect()
}

fn place(list: &[&str], wanted: &str) -> usize {
    list.iter().take_while(|&&each| each != wanted).count()
}
