//! Reading fields from a body or a query, with errors that name the field.

use std::str::FromStr;

use strum::VariantNames;

use super::links;
use crate::common::Name;
use crate::rules::series::Seat;
use crate::rules::solver::Level;
use crate::rules::{Difficulty, Move, Variant};
use crate::text::{Language, Message};

const MEDIA_TYPE: &str = "application/x-www-form-urlencoded";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FieldError {
    pub field: &'static str,
    pub fault: Fault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    NotInAForm,
    Repeated,
    Missing,
    NotOneOf(&'static [&'static str]),
    NotANumber,
    NotInRange(u64, u64),
    NotASquare,
    NotAPlace,
    NotADate,
    NameTooLong,
    NoCode,
    NeedsComputer,
    Finished,
    Illegal,
}

impl Fault {
    pub fn in_field(self, field: &'static str) -> FieldError {
        FieldError { field, fault: self }
    }
}

impl FieldError {
    /// People type only names and codes, and a field's name would mean nothing to them.
    pub fn sentence(self, t: Language) -> Message<'static> {
        let field = self.field;
        match self.fault {
            Fault::NotInAForm => t.field_not_form(MEDIA_TYPE, field),
            Fault::Repeated => t.field_repeated(field),
            Fault::Missing => t.field_missing(field),
            Fault::NotOneOf(words) => t.field_not_listed(words.join(", "), field),
            Fault::NotANumber => t.field_not_number(field),
            Fault::NotInRange(least, most) => t.field_not_in_range(field, least, most),
            Fault::NotASquare => t.field_not_square(field),
            Fault::NotAPlace => t.field_not_place(field),
            Fault::NotADate => t.field_not_date(field),
            Fault::NameTooLong => t.name_too_long(Name::MAX_CHARACTERS),
            Fault::NoCode => t.code_missing(),
            Fault::NeedsComputer => t.field_needs_computer(field),
            Fault::Finished => t.field_finished(field),
            Fault::Illegal => t.field_illegal(field),
        }
    }

    /// The message for the public JSON. Unlike a person, a program is always told the field's name.
    pub fn for_programs(self) -> String {
        let field = self.field;
        let most = Name::MAX_CHARACTERS;
        match self.fault {
            Fault::NameTooLong => {
                format!("The field \"{field}\" can be {most} characters at most.")
            }
            Fault::NoCode => format!("The field \"{field}\" needs a room's code or link."),
            _ => self.sentence(Language::ENGLISH).plain(),
        }
    }
}

#[derive(Debug, Default)]
pub struct Form {
    fields: Vec<(String, String)>,
    /// The body was JSON, say. Reading it as an empty form would silently pick every default.
    is_other_media: bool,
}

impl Form {
    pub fn parse(encoded: &[u8]) -> Self {
        Self {
            fields: form_urlencoded::parse(encoded).into_owned().collect(),
            is_other_media: false,
        }
    }

    /// `content_type` is the header that came with the body, if one did.
    pub fn from_body(content_type: Option<&[u8]>, body: &[u8]) -> Self {
        let is_labelled_a_form = content_type.is_none_or(|given| {
            let media = given.get(..MEDIA_TYPE.len());
            media.is_some_and(|media| media.eq_ignore_ascii_case(MEDIA_TYPE.as_bytes()))
        });
        // `curl -d` labels any body as a form, so the body must also begin with a field's name.
        let form = Self::parse(body);
        let is_form =
            is_labelled_a_form && form.fields.first().is_none_or(|(name, _)| is_a_name(name));
        Self { is_other_media: !is_form && !body.is_empty(), ..form }
    }

    /// With this value for a field, in place of any that it had.
    pub fn with(mut self, field: &str, value: String) -> Self {
        self.fields.retain(|(name, _)| name != field);
        self.fields.push((field.to_owned(), value));
        self
    }

    /// The query of a link that holds only words and numbers, without the end of the sentence that it was in.
    pub fn trimmed(&self) -> Self {
        let trim = |(name, value): &(String, String)| (name.clone(), links::trimmed(value).into());
        Self { fields: self.fields.iter().map(trim).collect(), ..*self }
    }

    /// Every value of a field that may be repeated, even the empty ones.
    pub fn all(&self, field: &'static str) -> impl Iterator<Item = &str> {
        self.fields.iter().filter(move |(name, _)| name == field).map(|(_, value)| value.as_str())
    }

    /// A field as it was sent. An empty one counts as missing.
    pub fn text(&self, field: &'static str) -> Result<Option<&str>, FieldError> {
        if self.is_other_media {
            return Err(Fault::NotInAForm.in_field(field));
        }
        let mut values = self.all(field).filter(|value| !value.is_empty());
        let first = values.next();
        if values.any(|value| Some(value) != first) {
            return Err(Fault::Repeated.in_field(field));
        }
        Ok(first)
    }

    /// Reads an optional field, such as a link's, treating a bad value as missing.
    pub fn hint(&self, field: &'static str) -> Option<&str> {
        self.text(field).ok().flatten()
    }

    pub fn choice<T: FromStr + VariantNames>(
        &self,
        field: &'static str,
    ) -> Result<Option<T>, FieldError> {
        let error = |_| Fault::NotOneOf(T::VARIANTS).in_field(field);
        self.text(field)?.map(|word| word.parse().map_err(error)).transpose()
    }

    pub fn switch(&self, field: &'static str) -> Result<bool, FieldError> {
        match self.text(field)? {
            Some(word @ ("on" | "off")) => Ok(word == "on"),
            _ => Err(Fault::NotOneOf(&["on", "off"]).in_field(field)),
        }
    }

    pub fn number(&self, field: &'static str) -> Result<Option<u64>, FieldError> {
        let error = |_| Fault::NotANumber.in_field(field);
        self.text(field)?.map(|digits| digits.parse().map_err(error)).transpose()
    }

    pub fn name(&self, field: &'static str) -> Result<Option<Name>, FieldError> {
        Name::parse(self.text(field)?.unwrap_or_default())
            .map_err(|_| Fault::NameTooLong.in_field(field))
    }

    /// The field `name`, unless one of the names that the device knows was tapped instead.
    pub fn own_name(&self) -> Result<Option<Name>, FieldError> {
        self.name(if self.hint("known").is_some() { "known" } else { "name" })
    }

    pub fn step(&self) -> Result<Option<Difficulty>, FieldError> {
        let error = Fault::NotInRange(1, Difficulty::STEPS.into()).in_field("step");
        let read = |digits: &str| digits.parse().ok().and_then(Difficulty::new).ok_or(error);
        self.text("step")?.map(read).transpose()
    }

    /// From `level` or `step`. Where both are given, the step counts in Ultimate and the level elsewhere.
    pub fn difficulty(&self, variant: Variant) -> Result<Option<Difficulty>, FieldError> {
        let level = self.choice::<Level>("level")?.map(Difficulty::from);
        let step = self.step()?;
        Ok(if variant == Variant::Ultimate { step.or(level) } else { level.or(step) })
    }

    pub fn version(&self) -> Result<u64, FieldError> {
        self.number("version")?.ok_or(Fault::Missing.in_field("version"))
    }

    pub fn square(&self, variant: Variant) -> Result<Move, FieldError> {
        let fault = if variant == Variant::Ultimate { Fault::NotAPlace } else { Fault::NotASquare };
        let digits = self.text("square")?.unwrap_or_default();
        Move::parse(variant, digits).ok_or(fault.in_field("square"))
    }

    pub fn optional_square(&self, variant: Variant) -> Result<Option<Move>, FieldError> {
        self.text("square")?.map(|_| self.square(variant)).transpose()
    }

    pub fn seat(&self) -> Result<Option<Seat>, FieldError> {
        let error = Fault::NotOneOf(&["1", "2"]).in_field("seat");
        self.text("seat")?
            .map(|digit| digit.parse().ok().and_then(Seat::new).ok_or(error))
            .transpose()
    }
}

fn is_a_name(text: &str) -> bool {
    text.trim_start().chars().next().is_none_or(|first| first.is_alphanumeric() || first == '_')
}
