//! Writing the catalogue as Rust: a table for each language, and a function for each message.

use crate::catalogue::{Catalogue, Part};
use crate::variables::{Kind, index_of, kind_of};
use crate::{Result, plurals};

pub fn module(english: &Catalogue) -> Result<String> {
    let functions = english.0.keys().enumerate().map(|(index, id)| function(english, index, id));
    let functions = functions.collect::<Result<String>>()?;
    Ok(format!(
        "pub static ENGLISH: Catalogue = {};
         #[cfg(test)] pub static PSEUDO: Catalogue = {};
         impl Language {{ {functions} }}",
        table("en", english, str::to_owned)?,
        table("en", english, disguise)?,
    ))
}

/// The pseudo-language: English in full-width letters, so that any plain letter stands out.
fn disguise(text: &str) -> String {
    let wide = |c: char| char::from_u32(u32::from(c) + 0xfee0).filter(|_| c.is_ascii_alphabetic());
    text.chars().map(|c| wide(c).unwrap_or(c)).collect()
}

fn function(english: &Catalogue, index: usize, id: &str) -> Result<String> {
    let (mut parameters, mut arguments) = (Vec::new(), Vec::new());
    for variable in english.variables(id)? {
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

fn table(tag: &str, catalogue: &Catalogue, spell: fn(&str) -> String) -> Result<String> {
    let messages = list(catalogue.0.values().map(|parts| pattern(parts, catalogue, spell)));
    Ok(format!("Catalogue {{ plurals: &{:?}, messages: {messages} }}", plurals::table(tag)?))
}

fn pattern(parts: &[Part], catalogue: &Catalogue, spell: fn(&str) -> String) -> String {
    list(parts.iter().map(|part| match part {
        Part::Text(words) => format!("Part::Text({:?})", spell(words)),
        Part::Markup(html) => format!("Part::Markup({html:?})"),
        Part::Quote(mark) => format!("Part::Quote({mark:?})"),
        Part::Link => format!("Part::Link({})", index_of("link")),
        Part::Variable(name) => format!("Part::Variable({})", index_of(name)),
        Part::Reference(id) => {
            format!("Part::Reference({})", catalogue.0.keys().take_while(|key| *key != id).count())
        }
        Part::Select(name, arms) => {
            let arms = arms
                .iter()
                .map(|(key, parts)| format!("({key:?}, {})", pattern(parts, catalogue, spell)));
            format!("Part::Select({}, {})", index_of(name), list(arms))
        }
    }))
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("&[{}]", items.collect::<Vec<_>>().join(",\n"))
}
