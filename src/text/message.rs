//! A message with its arguments, and how it is written out.

use std::fmt::{self, Display, Formatter};

use askama::filters::{Escaper, Html, HtmlSafe};

use super::value::Value;
use super::{Language, Who};

const MOST_ARGUMENTS: usize = 4;

pub type Pattern = &'static [Part];

pub enum Part {
    /// Holds no `<` or `&`: the build refuses them.
    Text(&'static str),
    Markup(&'static str),
    /// Opens a link to the argument `link`.
    Link,
    Variable(&'static str),
    /// Another message, by its index, which sees the same arguments.
    Reference(usize),
    /// A variable and its arms. The last is the default.
    Select(&'static str, &'static [(&'static str, Pattern)]),
}

/// It displays as plain text, which templates escape like any other.
#[derive(Clone)]
pub struct Message<'a> {
    language: Language,
    pattern: Pattern,
    arguments: [Option<(&'static str, Value<'a>)>; MOST_ARGUMENTS],
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    Plain,
    Html,
}

impl<'a> Message<'a> {
    pub(super) fn new<const COUNT: usize>(
        language: Language,
        index: usize,
        arguments: [(&'static str, Value<'a>); COUNT],
    ) -> Self {
        const { assert!(COUNT <= MOST_ARGUMENTS) };
        let mut arguments = arguments.into_iter();
        let arguments = std::array::from_fn(|_| arguments.next());
        Self { language, pattern: language.pattern(index), arguments }
    }

    /// For the content of an element: with its markup, and each name escaped and set apart, so
    /// that one written right to left cannot reorder the sentence.
    pub fn html(&self) -> AsHtml<'_> {
        AsHtml(self)
    }

    fn argument(&self, wanted: &str) -> Option<&Value<'a>> {
        self.arguments.iter().flatten().find(|(name, _)| *name == wanted).map(|(_, value)| value)
    }

    fn write(&self, out: &mut Formatter, pattern: Pattern, style: Style) -> fmt::Result {
        pattern.iter().try_for_each(|part| match *part {
            Part::Text(words) => out.write_str(words),
            Part::Markup(_) | Part::Link if style == Style::Plain => Ok(()),
            Part::Markup(tag) => out.write_str(tag),
            Part::Link => {
                out.write_str("<a href=\"")?;
                self.write_argument(out, "link", style)?;
                out.write_str("\">")
            }
            Part::Variable(name) => self.write_argument(out, name, style),
            Part::Reference(index) => self.write(out, self.language.pattern(index), style),
            Part::Select(name, arms) => self.write(out, self.select(name, arms), style),
        })
    }

    /// An exact number comes before its plural category.
    fn select(&self, name: &str, arms: &[(&str, Pattern)]) -> Pattern {
        let arm = |wanted: &str| arms.iter().find(|(key, _)| *key == wanted);
        let chosen = match self.argument(name) {
            Some(&Value::Number(count)) => {
                let exact = arms.iter().find(|(key, _)| key.parse() == Ok(count));
                exact.or_else(|| arm(self.language.plural_category(count)))
            }
            Some(Value::Key(key)) => arm(key),
            _ => None,
        };
        chosen.or(arms.last()).map_or(&[], |(_, pattern)| pattern)
    }

    fn write_argument(&self, out: &mut Formatter, name: &str, style: Style) -> fmt::Result {
        match self.argument(name) {
            Some(Value::Number(number)) => number.fmt(out),
            Some(Value::Text(text)) => write_text(out, text, style),
            Some(Value::Phrase(phrase)) => phrase.write(out, phrase.pattern, style),
            Some(Value::Mark(mark)) => out.write_str(mark.letter()),
            Some(&Value::Player(who)) if style == Style::Html => {
                out.write_str("<bdi>")?;
                self.write_name(out, who, style)?;
                out.write_str("</bdi>")
            }
            Some(&Value::Player(who)) => self.write_name(out, who, style),
            Some(Value::Key(_)) | None => Ok(()),
        }
    }

    fn write_name(&self, out: &mut Formatter, who: Who, style: Style) -> fmt::Result {
        match who {
            Who::Named(name) => write_text(out, name, style),
            Who::Unnamed(seat) => self.language.unnamed_player(seat.number()).fmt(out),
            Who::Computer => self.language.computer().fmt(out),
        }
    }
}

fn write_text(out: &mut Formatter, text: &str, style: Style) -> fmt::Result {
    match style {
        Style::Plain => out.write_str(text),
        Style::Html => Html.write_escaped_str(out, text),
    }
}

impl Display for Message<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        self.write(out, self.pattern, Style::Plain)
    }
}

pub struct AsHtml<'a>(&'a Message<'a>);

impl HtmlSafe for AsHtml<'_> {}

impl Display for AsHtml<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        self.0.write(out, self.0.pattern, Style::Html)
    }
}
