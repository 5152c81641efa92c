//! A puzzle in words: its goal, and how things stand.

use super::page::PuzzlePage;
use super::{Attempt, Day, Goal, Solved, State};
use crate::rules::{ByBoard, Mark, Variant};
use crate::text::{Language, Message};

impl Goal {
    pub fn in_words(self, t: Language, mark: Mark) -> Message<'static> {
        match self {
            Self::Win(length) => t.goal_win(length, mark),
            Self::Draw => t.goal_draw(mark),
            Self::Better(_) => t.goal_better(mark),
        }
    }
}

impl<'a> PuzzlePage<'a> {
    pub(super) fn challenge(&self) -> Message<'static> {
        let t = self.viewer.language;
        let puzzle = &self.attempt.puzzle;
        match puzzle.goal {
            Goal::Win(length) => t.challenge_win(length, puzzle.mark()),
            Goal::Draw => t.challenge_draw(puzzle.mark()),
            Goal::Better(_) => t.goal_better(puzzle.mark()),
        }
    }

    pub(super) fn kind(&self) -> Message<'static> {
        let t = self.viewer.language;
        let variant = self.link.start.variant();
        match (self.link.day, self.exercise) {
            (Some(day), _) => t.puzzle_of_day(self.date(day), variant),
            (_, Some(it)) => t.puzzle_of_lesson(it.lesson.number(), it.lesson.title(t)),
            _ if self.is_mine => t.puzzle_of_your_own(variant),
            _ => t.puzzle_heading(variant),
        }
    }

    pub(super) fn headline(&self) -> Message<'static> {
        let t = self.viewer.language;
        match self.attempt.state {
            State::Solved if self.has_seen_answer() => t.puzzle_told(),
            State::Solved => t.puzzle_solved(),
            State::Wrong => t.puzzle_wrong(),
            State::Open => self.attempt.goal.in_words(t, self.attempt.puzzle.mark()),
        }
    }

    /// What has just happened, or the help that was asked for.
    pub(super) fn comment(&self) -> Message<'static> {
        let t = self.viewer.language;
        let Attempt { round, state, puzzle, .. } = self.attempt;
        if *state == State::Solved {
            return match puzzle.goal {
                _ if self.has_seen_answer() => t.told_not_counted(),
                Goal::Win(_) => t.solved_win(),
                Goal::Draw => t.solved_draw(),
                Goal::Better(_) => t.solved_better(),
            };
        }
        let news = match round.by_board() {
            ByBoard::Small(round) => self.small_comment(&round),
            ByBoard::Ultimate(round) => self.ultimate_comment(&round),
        };
        news.or(self.exercise.map(|it| it.lesson.task(t))).unwrap_or_else(|| match puzzle.goal {
            _ if self.solved_as.is_some() => t.solved_already(),
            _ if round.variant() == Variant::Vanish => t.puzzle_ages(),
            Goal::Win(_) => t.puzzle_counting(),
            Goal::Draw => t.puzzle_one_move(),
            Goal::Better(_) => t.puzzle_any_good(),
        })
    }

    pub(super) fn boast(&self) -> Option<Message<'a>> {
        let t = self.viewer.language;
        let length = self.attempt.puzzle.goal.length()?;
        let mut date = self.date(self.link.day?);
        if self.link.start.variant() == Variant::Ultimate {
            date = t.boast_date_ultimate(date);
        }
        Some(match self.solved_as? {
            Solved::Clean => t.boast(length, date),
            Solved::Helped => t.boast_helped(length, date),
        })
    }

    fn date(&self, day: Day) -> Message<'static> {
        let (year, month, day) = day.on_calendar();
        self.viewer.language.calendar_date(day, month, year)
    }
}
