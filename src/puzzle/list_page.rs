//! The list of puzzles: today's, practice, and the device's own mistakes.

use askama::Template;

use super::link::PuzzleLink;
use super::{DailyCard, Day, Exercise, Lesson, Progress, Puzzle, Solved, lengths};
use crate::page::{AnyBoard, Route, Sides, StatelessRoute, Viewer, with_query};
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
    fn lessons_done(&self) -> usize {
        Lesson::ALL
            .iter()
            .filter(|lesson| lesson.exercises().all(|it| self.progress.has_done(it)))
            .count()
    }

    /// What a learner of Ultimate would best do now: its words, and its link.
    fn next_step(&self) -> (Message<'static>, String) {
        let Self { viewer: Viewer { language: t, urls, .. }, today, ref progress } = *self;
        let ultimate = Variant::Ultimate;
        if let Some(next) = Exercise::all().find(|&it| !progress.has_done(it)) {
            (
                t.lesson_heading(next.lesson.number(), next.lesson.title(t)),
                urls.puzzle(&next.start()),
            )
        } else if let Some(mistake) =
            progress.mistakes.puzzles().find(|it| it.start.variant() == ultimate)
        {
            (t.find_better_move(), self.path_to(&mistake))
        } else if progress.solved_on(today, ultimate).is_none() {
            (t.daily_ultimate(), urls.daily_puzzle(today, ultimate))
        } else if let Some(next) = progress.next_in(ultimate) {
            let fields = [
                ("variant", "ultimate"),
                ("opponent", "computer"),
                ("step", &next.step().to_string()),
            ];
            (t.next_step(next.step()), with_query(urls.to(Route::Lobby), fields))
        } else {
            (t.next_puzzle(), urls.random_puzzle(ultimate, None))
        }
    }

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
