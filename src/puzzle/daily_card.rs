//! The card that leads to today's puzzle.

use askama::Template;

use super::{Day, Progress};
use crate::page::{AnyBoard, Sides, Viewer};
use crate::rules::series::Seat;
use crate::rules::{AnyRound, Position, Variant};

#[derive(Template)]
#[template(path = "puzzle/daily-card.html")]
pub struct DailyCard<'a> {
    viewer: Viewer<'a>,
    day: Day,
    start: AnyRound,
}

impl<'a> DailyCard<'a> {
    pub fn new(viewer: &Viewer<'a>, day: Day) -> Self {
        Self { viewer: *viewer, day, start: day.puzzle().into() }
    }

    pub fn in_ultimate(viewer: &Viewer<'a>, day: Day) -> Self {
        Self { viewer: *viewer, day, start: day.puzzle_in(Variant::Ultimate) }
    }
}
