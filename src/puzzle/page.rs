//! A puzzle's page.

use askama::Template;

use super::goes::{Go, Help};
use super::link::PuzzleLink;
use super::{Attempt, Exercise, Progress, Puzzle, Solved, State, lengths};
use crate::page::{AnyBoard, Entrance, Route, Sides, Viewer};
use crate::rules::{AnyStep, Move, Variant};
use crate::text::Message;

#[derive(Template)]
#[template(path = "puzzle/page.html")]
pub struct PuzzlePage<'a> {
    pub viewer: Viewer<'a>,
    pub attempt: &'a Attempt,
    pub link: PuzzleLink<'a>,
    /// The puzzle is one of the player's own mistakes, which the device keeps.
    pub is_mine: bool,
    pub exercise: Option<Exercise>,
    pub go: Go,
    /// How this device first solved it, if it is a daily.
    pub solved_as: Option<Solved>,
    /// The help that the page shows.
    pub asked: Option<Help>,
    /// A square that was tapped and could not be played.
    pub refused_tap: Option<Move>,
}

impl PuzzlePage<'_> {
    /// For the next puzzle: longer after a clean solution, and shorter after a failure.
    pub fn next_length(&self) -> u8 {
        let length = self.attempt.puzzle.goal.length().unwrap_or(0);
        let (shortest, longest) = lengths(self.link.start.variant()).into_inner();
        let next = match (self.attempt.state, self.go.help) {
            (State::Wrong, _) | (_, Some(Help::Failed | Help::Answer)) => length.saturating_sub(2),
            (_, Some(_)) => length,
            (_, None) => length.saturating_add(2),
        };
        next.clamp(shortest, longest)
    }

    /// A puzzle whose answer was shown does not count as solved.
    pub fn solved(&self) -> Option<Solved> {
        let how = if self.go.help.is_some() { Solved::Helped } else { Solved::Clean };
        (self.attempt.state == State::Solved && !self.has_seen_answer()).then_some(how)
    }

    /// The review has shown a move that is tried again, so finding it adds to no count.
    pub fn counted(&self) -> Option<Solved> {
        self.solved().filter(|_| self.link.improvement.is_none())
    }

    pub(super) fn has_seen_answer(&self) -> bool {
        self.go.help == Some(Help::Answer)
    }

    pub(super) fn last_step(&self) -> Option<AnyStep> {
        self.attempt.round.steps().skip(self.link.start.move_count()).last()
    }

    fn board(&self) -> AnyBoard {
        let Attempt { round, state, answer, punishment, .. } = self.attempt;
        let round = punishment.map_or_else(|| round.clone(), |reply| round.then(reply));
        let new_moves = usize::from(!self.link.tried.is_empty());
        let sides = Sides::plain(self.link.source.opener);
        let can_move = *state == State::Open;
        let board = AnyBoard::playable(
            self.viewer.language,
            &round,
            sides,
            can_move,
            new_moves,
            Entrance::Now,
            None,
        );
        if self.asked == Some(Help::Answer) { board.pointing_to(*answer) } else { board }
    }

    /// The next step in help, and its words.
    fn more_help(&self) -> (&'static str, Message<'static>) {
        let t = self.viewer.language;
        if self.asked.is_some() || self.has_seen_answer() {
            (Help::Answer.into(), t.show_answer())
        } else {
            (Help::Hint.into(), t.show_hint())
        }
    }

    fn retry_path(&self) -> String {
        let last = self.last_step().map(|step| step.square.to_string()).unwrap_or_default();
        let tried = self.link.tried.strip_suffix(&last).unwrap_or_default();
        PuzzleLink { tried, ..self.link }.path(self.viewer.urls)
    }

    fn next_path(&self) -> String {
        let progress = Progress::parse(self.viewer.progress);
        if let Some(this) = self.exercise {
            let onward = Exercise::all().skip_while(|&it| it != this).chain(Exercise::all());
            let next = { onward }.find(|&it| it != this && !progress.has_done(it));
            return next
                .map_or(self.viewer.urls.puzzles(), |it| self.viewer.urls.puzzle(&it.start()));
        }
        let is_another = |puzzle: &Puzzle| puzzle.start.position() != self.link.start.position();
        if let Some(puzzle) =
            self.is_mine.then(|| progress.mistakes.puzzles().find(is_another)).flatten()
        {
            return PuzzleLink::of(&puzzle).path(self.viewer.urls);
        }
        let length = self.go.is_practice.then(|| self.next_length());
        self.viewer.urls.random_puzzle(self.link.start.variant(), length)
    }

    /// With no tries and no room, so that it gives nothing away.
    fn shared_path(&self) -> String {
        match self.link.day {
            Some(day) => self.viewer.urls.daily_puzzle(day, self.link.start.variant()),
            None => PuzzleLink::of(&self.attempt.puzzle).path(self.viewer.urls),
        }
    }

    fn review_path(&self) -> String {
        self.viewer.urls.review(self.link.start, &self.attempt.round, self.link.source)
    }
}
