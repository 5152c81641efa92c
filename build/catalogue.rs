//! Reading a Fluent file, and refusing what the product could not show.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};

use crate::variables::{Kind, kind_of};
use crate::{Result, plurals};

/// The tags that a message may hold, and the HTML for each. `<a>` leads to `$link`.
const MARKUP: [(&str, &str); 7] = [
    ("<b>", "<b>"),
    ("</b>", "</b>"),
    ("<small>", "<small>"),
    ("</small>", "</small>"),
    ("<spoken>", "<span class=\"unseen\">"),
    ("</spoken>", "</span>"),
    ("</a>", "</a>"),
];

pub enum Part {
    Text(String),
    Quote(String),
    Markup(&'static str),
    Link,
    Variable(String),
    /// Another message, which sees the same arguments.
    Reference(String),
    /// The default arm comes last.
    Select(String, Vec<(String, Vec<Part>)>),
}

pub struct Catalogue(pub BTreeMap<String, Vec<Part>>);

impl Catalogue {
    pub fn parse(source: &str) -> Result<Self> {
        let resource = fluent_syntax::parser::parse_runtime(source).map_err(|(_, errors)| {
            let line = |offset| source.get(..offset).unwrap_or_default().split('\n').count();
            let told =
                errors.iter().map(|error| format!("line {}: {error}", line(error.pos.start)));
            told.collect::<Vec<_>>().join("; ")
        })?;
        let mut messages = BTreeMap::new();
        for entry in resource.body {
            let Entry::Message(message) = entry else { return Err("terms are not used".into()) };
            let id = message.id.name;
            let value = message.value.filter(|_| message.attributes.is_empty());
            let value = value.ok_or_else(|| format!("{id} needs a value, and no attributes"))?;
            let parts = pattern(&value).map_err(|error| format!("{id}: {error}"))?;
            if messages.insert(id.to_owned(), parts).is_some() {
                return Err(format!("{id} is defined twice").into());
            }
        }
        Ok(Self(messages))
    }

    /// The variables of a message and of those that it refers to, in alphabetical order.
    pub fn variables(&self, id: &str) -> Result<BTreeSet<&str>> {
        self.variables_within(id, self.0.len())
    }

    pub fn is_referred_to(&self, id: &str) -> bool {
        let mut parts = self.0.values().flat_map(|parts| flatten(parts));
        parts.any(|part| matches!(part, Part::Reference(other) if other == id))
    }

    fn variables_within(&self, id: &str, depth: usize) -> Result<BTreeSet<&str>> {
        let parts = self.0.get(id).ok_or_else(|| format!("there is no message {id}"))?;
        let depth = depth.checked_sub(1).ok_or_else(|| format!("{id} refers to itself"))?;
        let mut found = BTreeSet::new();
        for part in flatten(parts) {
            match part {
                Part::Variable(name) | Part::Select(name, _) => found.extend([name.as_str()]),
                Part::Link => found.extend(["link"]),
                Part::Reference(other) => found.extend(self.variables_within(other, depth)?),
                Part::Text(_) | Part::Quote(_) | Part::Markup(_) => {}
            }
        }
        Ok(found)
    }
}

fn flatten(parts: &[Part]) -> Vec<&Part> {
    let mut all = Vec::from_iter(parts);
    for part in parts {
        if let Part::Select(_, arms) = part {
            all.extend(arms.iter().flat_map(|(_, parts)| flatten(parts)));
        }
    }
    all
}

fn pattern(pattern: &Pattern<&str>) -> Result<Vec<Part>> {
    let mut parts = Vec::new();
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { value } => parts.extend(text(value)?),
            PatternElement::Placeable { expression } => parts.push(placeable(expression)?),
        }
    }
    Ok(parts)
}

/// What remains as text needs no escaping, which saves a tenth of the work of a move.
fn text(mut rest: &str) -> Result<Vec<Part>> {
    let mut parts = Vec::new();
    while !rest.is_empty() {
        let (words, tagged) = rest.split_at(rest.find(['<', '&', '"', '\'']).unwrap_or(rest.len()));
        let known = |&(tag, html)| Some((Part::Markup(html), tagged.strip_prefix(tag)?));
        let (part, after) = match tagged.strip_prefix("<a>") {
            _ if !words.is_empty() => (Part::Text(words.to_owned()), tagged),
            _ if tagged.starts_with(['"', '\'']) => {
                let (mark, after) = tagged.split_at(1);
                (Part::Quote(mark.to_owned()), after)
            }
            Some(after) => (Part::Link, after),
            None => MARKUP.iter().find_map(known).ok_or(format!("unknown markup at {tagged:?}"))?,
        };
        parts.push(part);
        rest = after;
    }
    Ok(parts)
}

fn placeable(expression: &Expression<&str>) -> Result<Part> {
    use InlineExpression::{MessageReference, VariableReference};

    let kind = |name| kind_of(name).ok_or(format!("${name} is not in build/variables.rs"));
    match expression {
        Expression::Inline(MessageReference { id, attribute: None }) => {
            Ok(Part::Reference(id.name.to_owned()))
        }
        Expression::Inline(VariableReference { id }) => match kind(id.name)? {
            Kind::Selector(_) => Err(format!("${} can only select", id.name).into()),
            _ => Ok(Part::Variable(id.name.to_owned())),
        },
        Expression::Select { selector: VariableReference { id }, variants } => {
            let (kind, mut variants) = (kind(id.name)?, Vec::from_iter(variants));
            variants.sort_by_key(|variant| variant.default);
            let arms = variants.into_iter().map(|variant| arm(kind, variant));
            Ok(Part::Select(id.name.to_owned(), arms.collect::<Result<_>>()?))
        }
        _ => Err("only variables, messages and selections on a variable are used".into()),
    }
}

fn arm(kind: Kind, variant: &Variant<&str>) -> Result<(String, Vec<Part>)> {
    let key = match (kind, &variant.key) {
        (Kind::Number, VariantKey::NumberLiteral { value }) => value.parse::<u64>()?.to_string(),
        (Kind::Number, VariantKey::Identifier { name }) if plurals::CATEGORIES.contains(name) => {
            (*name).to_owned()
        }
        (Kind::Selector(_), VariantKey::Identifier { name }) => (*name).to_owned(),
        (_, key) => return Err(format!("its variable can never be {key:?}").into()),
    };
    Ok((key, pattern(&variant.value)?))
}
