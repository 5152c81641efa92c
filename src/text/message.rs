//! A message with its arguments, and how it is written out.

use std::fmt::{self, Display, Formatter, Write};

use askama::filters::{Escaper, Html, HtmlSafe};
use askama::{FastWritable, Values};

use super::value::Value;
use super::{Language, Who};

const MOST_ARGUMENTS: usize = 4;

pub type Pattern = &'static [Part];

/// A variable's place in `build/variables.rs`.
pub type Variable = u8;

pub enum Part {
    /// Holds nothing that HTML needs escaped.
    Text(&'static str),
    Quote(&'static str),
    Markup(&'static str),
    /// Opens a link to the variable's value.
    Link(Variable),
    Variable(Variable),
    /// Another message, by its index, which sees the same arguments.
    Reference(usize),
    /// A variable and its arms. The last is the default.
    Select(Variable, &'static [(&'static str, Pattern)]),
}

/// It displays escaped and without markup, which is safe anywhere in a page.
#[derive(Clone)]
pub struct Message<'a> {
    language: Language,
    pattern: Pattern,
    style: Style,
    arguments: [Option<(Variable, Value<'a>)>; MOST_ARGUMENTS],
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    Plain,
    Escaped,
    Html,
}

impl<'a> Message<'a> {
    pub(super) fn new<const COUNT: usize>(
        language: Language,
        index: usize,
        arguments: [(Variable, Value<'a>); COUNT],
    ) -> Self {
        const { assert!(COUNT <= MOST_ARGUMENTS) };
        let mut slots = [const { None }; MOST_ARGUMENTS];
        for (slot, argument) in slots.iter_mut().zip(arguments) {
            *slot = Some(argument);
        }
        Self { language, pattern: language.pattern(index), style: Style::Escaped, arguments: slots }
    }

    /// For the content of an element: with its markup, and each name escaped and set apart, so
    /// that one written right to left cannot reorder the sentence.
    pub fn html(&self) -> Self {
        Self { style: Style::Html, ..self.clone() }
    }

    /// For anything but a page.
    pub fn plain(&self) -> String {
        Self { style: Style::Plain, ..self.clone() }.to_string()
    }

    fn argument(&self, wanted: Variable) -> Option<&Value<'a>> {
        self.arguments.iter().flatten().find(|(name, _)| *name == wanted).map(|(_, value)| value)
    }

    fn write_all(&self, out: &mut dyn Write, style: Style) -> fmt::Result {
        self.write(out, self.pattern, style)
    }

    fn write(&self, out: &mut dyn Write, pattern: Pattern, style: Style) -> fmt::Result {
        pattern.iter().try_for_each(|part| match *part {
            Part::Text(words) => out.write_str(words),
            Part::Quote(mark) => write_text(out, mark, style),
            Part::Markup(_) | Part::Link(_) if style != Style::Html => Ok(()),
            Part::Markup(tag) => out.write_str(tag),
            Part::Link(name) => {
                out.write_str("<a href=\"")?;
                self.write_argument(out, name, style)?;
                out.write_str("\">")
            }
            Part::Variable(name) => self.write_argument(out, name, style),
            Part::Reference(index) => self.write(out, self.language.pattern(index), style),
            Part::Select(name, arms) => self.write(out, self.select(name, arms), style),
        })
    }

    /// An exact number comes before its plural category.
    fn select(&self, name: Variable, arms: &[(&str, Pattern)]) -> Pattern {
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

    fn write_argument(&self, out: &mut dyn Write, name: Variable, style: Style) -> fmt::Result {
        match self.argument(name) {
            Some(Value::Number(number)) => write!(out, "{number}"),
            Some(Value::Text(text)) => write_text(out, text, style),
            Some(Value::Phrase(phrase)) => phrase.write_all(out, style),
            Some(Value::Mark(mark)) => out.write_str(mark.letter()),
            Some(&Value::Player(who)) => self.write_name(out, who, style),
            Some(Value::Key(_)) | None => Ok(()),
        }
    }

    fn write_name(&self, out: &mut dyn Write, who: Who, style: Style) -> fmt::Result {
        let (t, is_html) = (self.language, style == Style::Html && !matches!(who, Who::Mark(_)));
        out.write_str(if is_html { "<bdi translate=\"no\">" } else { "" })?;
        match who {
            Who::Named(name) | Who::Namesake(name, _) => write_text(out, name, style)?,
            Who::Unnamed(seat) => t.unnamed_player(seat.number()).write_all(out, style)?,
            Who::Mark(mark) => out.write_str(mark.letter())?,
            Who::Computer => t.computer().write_all(out, style)?,
        }
        out.write_str(if is_html { "</bdi>" } else { "" })?;
        // Outside the name's own box, which may be cut short.
        let Who::Namesake(_, seat) = who else { return Ok(()) };
        out.write_char('\u{a0}')?;
        t.namesake(seat.number()).write_all(out, style)
    }
}

fn write_text(out: &mut dyn Write, text: &str, style: Style) -> fmt::Result {
    match style {
        Style::Plain => out.write_str(text),
        Style::Escaped | Style::Html => Html.write_escaped_str(out, text),
    }
}

impl HtmlSafe for Message<'_> {}

impl Display for Message<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        self.write_all(out, self.style)
    }
}

/// Spares templates the formatting machinery: every move writes dozens of messages.
impl FastWritable for Message<'_> {
    fn write_into(&self, out: &mut dyn Write, _: &dyn Values) -> askama::Result<()> {
        Ok(self.write_all(out, self.style)?)
    }
}
