//! The lobby, and the page for a code that led nowhere.

use std::sync::Arc;

use askama::Template;
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{Board, Viewer};
use crate::game::room::{Room, TakebackRule};
use crate::game::rules::Variant;
use crate::game::series::{OpenerRule, PerSeat, Seat, Target};
use crate::game::solver::Level;
use crate::text::{Message, Who};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Opponent {
    #[default]
    Friend,
    Link,
    Computer,
}

/// What the lobby's form is filled in with.
#[derive(Clone, Debug, Default)]
pub struct Choices {
    pub opponent: Opponent,
    pub level: Level,
    pub variant: Variant,
    pub target: Target,
    pub opener: OpenerRule,
    pub takeback: TakebackRule,
    /// As typed, so that a name that is too long can be shortened and not typed again.
    pub names: PerSeat<String>,
}

impl Choices {
    fn has_rare_settings(&self) -> bool {
        self.opener != OpenerRule::default() || self.takeback != TakebackRule::default()
    }
}

#[derive(Template)]
#[template(path = "lobby.html")]
pub struct LobbyPage<'a> {
    pub viewer: Viewer<'a>,
    pub choices: Choices,
    /// Why the room that was asked for was not made.
    pub complaint: Option<Message<'a>>,
    /// The field that the complaint is about.
    pub wrong_field: Option<&'static str>,
    pub unfinished: Vec<Arc<Room>>,
}

#[derive(Template)]
#[template(path = "find-room.html")]
pub struct FindRoomPage<'a> {
    pub viewer: Viewer<'a>,
    pub typed: &'a str,
    pub complaint: Message<'a>,
}
