//! The lobby, and the page for a code that led nowhere.

use askama::Template;

use crate::games::{Games, State};
use crate::page::{Board, LargeBoard, Route, Sides, Viewer};
use crate::puzzle::{Badge, DailyCard, Day, Progress};
use crate::room::choices::Choices;
use crate::rules::series::{PerSeat, Seat, Target};
use crate::rules::solver::Level;
use crate::rules::{Difficulty, Variant};
use crate::text::Message;

/// Why the room that was asked for was not made.
pub struct Complaint<'a> {
    pub sentence: Message<'a>,
    /// Whose name it is about, if it is about one.
    pub seat: Option<Seat>,
}

#[derive(Template)]
#[template(path = "lobby/page.html")]
pub struct LobbyPage<'a> {
    pub viewer: Viewer<'a>,
    pub today: Day,
    pub choices: Choices,
    pub complaint: Option<Complaint<'a>>,
    pub games: Games<'a>,
}

impl<'a> LobbyPage<'a> {
    fn progress(&self) -> Progress {
        Progress::parse(self.viewer.progress)
    }

    /// The variants in which this device has beaten the computer, each with the difficulties.
    fn beaten(&self) -> Vec<(Variant, Vec<Difficulty>)> {
        let progress = self.progress();
        let all = Variant::ALL.iter().map(|&it| (it, progress.beaten_in(it).collect::<Vec<_>>()));
        all.filter(|(_, beaten)| !beaten.is_empty()).collect()
    }

    fn sides(&self) -> Sides {
        let pieces = PerSeat::from_fn(|place| self.choices.preferences(place).piece);
        Sides { opener: Seat::One, pieces: pieces.distinct() }
    }

    fn complaint_about(&self, seat: Option<Seat>) -> Option<&Message<'a>> {
        self.complaint
            .as_ref()
            .filter(|complaint| complaint.seat == seat)
            .map(|complaint| &complaint.sentence)
    }
}

#[derive(Template)]
#[template(path = "lobby/find.html")]
pub struct FindRoomPage<'a> {
    pub viewer: Viewer<'a>,
    pub typed: &'a str,
    pub complaint: Option<Message<'a>>,
}
