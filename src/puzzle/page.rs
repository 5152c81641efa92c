//! A puzzle's page.

use askama::Template;

use super::goes::{Go, Help};
use super::link::PuzzleLink;
use super::{Attempt, Progress, Solved, State, lengths};
use crate::page::{Board, Entrance, Route, Sides, Viewer};
use crate::rules::solver::{SOLVER, Value};
use crate::rules::{SmallRound, SmallStep, Square, SquareSet};
use crate::text::Message;

#[derive(Template)]
#[template(path = "puzzle/page.html")]
pub struct PuzzlePage<'a> {
    pub viewer: Viewer<'a>,
    pub attempt: &'a Attempt,
    pub link: PuzzleLink<'a>,
    /// The puzzle is one of the player's own mistakes, which the device keeps.
    pub is_mine: bool,
    pub go: Go,
    /// How this device first solved it, if it is a daily.
    pub solved_as: Option<Solved>,
    /// The help that the page shows.
    pub asked: Option<Help>,
    /// A square that was tapped and could not be played.
    pub refused_tap: Option<Square>,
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

    pub(super) fn has_seen_answer(&self) -> bool {
        self.go.help == Some(Help::Answer)
    }

    /// The next move by whoever is to make it: the answer, or what punishes a wrong try.
    pub(super) fn best(&self) -> Option<SmallStep> {
        SOLVER.best_step(&self.attempt.round)
    }

    pub(super) fn last_step(&self) -> Option<SmallStep> {
        self.attempt.round.steps().skip(self.link.start.moves().len()).last()
    }

    /// The reply to a wrong try, unless that try still wins.
    pub(super) fn punishment(&self) -> Option<SmallStep> {
        let has_lost_ground = |step| !matches!(SOLVER.value(step), Value::Win(_));
        self.best().filter(|_| {
            self.attempt.state == State::Wrong && self.last_step().is_some_and(has_lost_ground)
        })
    }

    fn board(&self) -> Board {
        let Attempt { round, state, .. } = self.attempt;
        let round =
            self.punishment().map_or_else(|| round.clone(), |reply| round.then(reply.square));
        let news: Vec<_> =
            round.steps().skip(self.link.start.moves().len()).last().into_iter().collect();
        let answer = self.best().filter(|_| self.asked == Some(Help::Answer));
        let t = self.viewer.language;
        let sides = Sides::plain(self.link.source.opener);
        Board::playable(t, &round, sides, *state == State::Open, &news, Entrance::Now)
            .flagging(answer.map(|step| step.square).into_iter().collect::<SquareSet>())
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
        let tried =
            self.link.tried.get(..self.link.tried.len().saturating_sub(1)).unwrap_or_default();
        PuzzleLink { tried, ..self.link }.path(self.viewer.urls)
    }

    fn next_path(&self) -> String {
        let mistakes = Progress::parse(self.viewer.progress).mistakes;
        let is_another =
            |round: &&SmallRound| self.is_mine && round.position() != self.link.start.position();
        if let Some(start) = mistakes.iter().find(is_another) {
            return PuzzleLink::to(start).path(self.viewer.urls);
        }
        let length = self.go.is_practice.then(|| self.next_length());
        self.viewer.urls.random_puzzle(self.link.start.variant(), length)
    }

    /// With no tries and no room, so that it gives nothing away.
    fn shared_path(&self) -> String {
        match self.link.day {
            Some(day) => self.viewer.urls.daily_puzzle(day),
            None => PuzzleLink::to(self.link.start).path(self.viewer.urls),
        }
    }

    fn review_path(&self) -> String {
        self.viewer.urls.review(
            &self.link.start.into(),
            &(&self.attempt.round).into(),
            self.link.source,
        )
    }
}
