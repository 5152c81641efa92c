//! The lobby's form, as it is read, shown again and remembered.

use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::game::room::{Guest, Name, Setup, TakebackRule};
use crate::game::rules::Variant;
use crate::game::series::{OpenerRule, PerSeat, Target};
use crate::game::solver::Level;
use crate::web::form::{FieldError, Form};

/// Proxies allow about 4 KiB of headers, and two names of emoji could take all of it.
const LONGEST_REMEMBERED_NAME: usize = 160;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Opponent {
    #[default]
    Friend,
    Link,
    Computer,
}

pub struct Choices {
    pub opponent: Opponent,
    pub level: Level,
    pub variant: Variant,
    pub target: Target,
    pub opener: OpenerRule,
    pub takeback: TakebackRule,
    /// As typed, so that a name that is too long can be shortened and not typed again.
    pub names: PerSeat<String>,
    /// The first field that was wrong. Its choice above is the default.
    pub error: Option<FieldError>,
}

impl Choices {
    pub fn read(form: &Form) -> Self {
        let mut error = None;
        Self {
            opponent: or_default(form.choice("opponent"), &mut error),
            level: or_default(form.choice("level"), &mut error),
            variant: or_default(form.choice("variant"), &mut error),
            target: or_default(form.choice("target"), &mut error),
            opener: or_default(form.choice("opener"), &mut error),
            takeback: or_default(form.choice("takeback"), &mut error),
            names: PerSeat(["name1", "name2"].map(|field| {
                error = error.take().or(form.name(field).err());
                form.hint(field).unwrap_or_default().to_owned()
            })),
            error,
        }
    }

    pub fn setup(&self) -> Result<Setup, FieldError> {
        if let Some(error) = &self.error {
            return Err(error.clone());
        }
        Ok(Setup {
            guest: match self.opponent {
                Opponent::Friend => Guest::SameDevice,
                Opponent::Link => Guest::Open,
                Opponent::Computer => Guest::Computer(self.level),
            },
            variant: self.variant,
            target: self.target,
            opener_rule: self.opener,
            takeback_rule: self.takeback,
            names: PerSeat::from_fn(|seat| Name::cleaned(&self.names[seat])),
        })
    }

    /// What [`read`](Self::read) makes these choices from.
    pub fn encoded(&self) -> String {
        let [name1, name2] = self
            .names
            .0
            .each_ref()
            .map(|name| if name.len() > LONGEST_REMEMBERED_NAME { "" } else { name });
        let fields = [
            ("opponent", self.opponent.into()),
            ("level", self.level.into()),
            ("variant", self.variant.into()),
            ("target", self.target.into()),
            ("opener", self.opener.into()),
            ("takeback", self.takeback.into()),
            ("name1", name1),
            ("name2", name2),
        ];
        form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish()
    }

    pub fn is_wrong(&self, field: &str) -> bool {
        self.error.as_ref().is_some_and(|error| error.field == field)
    }

    pub fn has_rare_settings(&self) -> bool {
        self.opener != OpenerRule::default() || self.takeback != TakebackRule::default()
    }
}

fn or_default<T: Default>(
    read: Result<Option<T>, FieldError>,
    first_error: &mut Option<FieldError>,
) -> T {
    read.unwrap_or_else(|error| {
        first_error.get_or_insert(error);
        None
    })
    .unwrap_or_default()
}
