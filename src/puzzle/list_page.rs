//! The list of puzzles: today's, practice, and the device's own mistakes.

use askama::Template;

use super::link::PuzzleLink;
use super::{DailyCard, Day, Progress, Puzzle, Solved, lengths};
use crate::page::{AnyBoard, Route, Sides, StatelessRoute, Viewer};
use crate::rules::Variant;
use crate::rules::series::Seat;
use crate::text::Message;

#[derive(Template)]
#[template(path = "puzzle/list.html")]
pub struct PuzzlesPage<'a> {
    pub viewer: Viewer<'a>,
    pub today: Day,
    pub progress: Progress,
}

impl PuzzlesPage<'_> {
    fn last_days(&self) -> Vec<Day> {
        (-6..=0).map(|days| self.today.plus(days)).collect()
    }

    fn lengths(variant: Variant) -> impl Iterator<Item = u8> {
        lengths(variant).step_by(2)
    }

    fn name_of(&self, day: Day) -> Message<'static> {
        let t = self.viewer.language;
        if day == self.today { t.today() } else { t.weekday(day.weekday()) }
    }

    fn board(&self, puzzle: &Puzzle) -> AnyBoard {
        AnyBoard::thumbnail(self.viewer.language, &puzzle.start, Sides::plain(Seat::One))
    }

    fn path_to(&self, puzzle: &Puzzle) -> String {
        PuzzleLink::of(puzzle).path(self.viewer.urls)
    }
}
