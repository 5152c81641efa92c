//! A puzzle in words: its goal, its hints, and why a try was wrong.

use super::goes::Help;
use super::page::PuzzlePage;
use super::{Attempt, Day, Solved, State};
use crate::rules::solver::{SOLVER, Value};
use crate::rules::{SmallStep, Square};
use crate::text::Message;

impl<'a> PuzzlePage<'a> {
    pub(super) fn challenge(&self) -> Message<'static> {
        let t = self.viewer.language;
        let puzzle = &self.attempt.puzzle;
        puzzle.goal.length().map_or(t.challenge_draw(puzzle.mark()), |length| {
            t.challenge_win(length, puzzle.mark())
        })
    }

    pub(super) fn kind(&self) -> Message<'static> {
        let t = self.viewer.language;
        let variant = self.link.start.variant();
        match self.link.day {
            Some(day) => t.puzzle_of_day(self.date(day), variant),
            None if self.is_mine => t.puzzle_of_your_own(variant),
            None => t.puzzle_heading(variant),
        }
    }

    pub(super) fn headline(&self) -> Message<'static> {
        let t = self.viewer.language;
        let mark = self.attempt.puzzle.mark();
        match (self.attempt.state, self.best().and_then(|step| SOLVER.value(step).length())) {
            (State::Solved, _) if self.has_seen_answer() => t.puzzle_told(),
            (State::Solved, _) => t.puzzle_solved(),
            (State::Wrong, _) => t.puzzle_wrong(),
            (State::Open, Some(length)) => t.goal_win(length, mark),
            (State::Open, None) => t.goal_draw(mark),
        }
    }

    /// What has just happened, or the help that was asked for.
    pub(super) fn comment(&self) -> Message<'static> {
        let t = self.viewer.language;
        let Attempt { round, state, puzzle, .. } = self.attempt;
        match (state, self.last_step(), self.best(), self.asked) {
            (State::Solved, ..) if self.has_seen_answer() => t.told_not_counted(),
            (State::Solved, ..) if puzzle.goal == Value::Draw => t.solved_draw(),
            (State::Solved, ..) => t.solved_win(),
            (State::Wrong, Some(step), ..) => self.why_wrong(step),
            _ if self.refused_tap.is_some() && self.refused_tap == round.doomed() => t.ringed(),
            _ if self.refused_tap.is_some() => t.tap_occupied(),
            (_, _, Some(best), Some(Help::Answer)) => t.puzzle_answer(best.square),
            (_, _, Some(best), Some(_)) => self.hint(best),
            (_, Some(reply), ..) => t.puzzle_reply(reply.mark(), reply.square),
            _ if self.solved_as.is_some() => t.solved_already(),
            _ if round.variant().pieces_vanish() => t.puzzle_ages(),
            _ if puzzle.goal == Value::Draw => t.puzzle_one_move(),
            _ => t.puzzle_counting(),
        }
    }

    fn why_wrong(&self, tried: SmallStep) -> Message<'static> {
        let t = self.viewer.language;
        match (SOLVER.value(tried), self.punishment()) {
            (Value::Win(length), _) => t.wrong_but_wins(length),
            (_, Some(reply)) if tried.miscounted_line().is_some() => {
                t.wrong_miscounted(reply.mark(), reply.square)
            }
            (_, Some(reply)) if reply.wins() => t.wrong_loses_now(reply.mark(), reply.square),
            (Value::Loss(_), Some(reply)) => t.wrong_loses(reply.mark(), reply.square),
            (_, Some(reply)) => t.wrong_draws(reply.mark(), reply.square),
            (_, None) => t.a_draw(),
        }
    }

    /// The idea behind a move, without its square.
    fn hint(&self, best: SmallStep) -> Message<'static> {
        let t = self.viewer.language;
        let after = self.attempt.round.then(best.square);
        let is_playable = |square: &Square| after.next_step(*square).winning_replies() == 0;
        match after.legal_moves().filter(is_playable).count() {
            _ if best.wins() => t.idea_finish(),
            _ if best.alternatives().any(|other| other.winning_replies() > 0) => t.idea_block(),
            _ if self.attempt.puzzle.goal == Value::Draw => t.idea_defend(),
            0 if after.variant().pieces_vanish() => t.idea_unstoppable(),
            0 => t.idea_fork(),
            1 => t.idea_force(),
            _ => t.idea_quiet(),
        }
    }

    pub(super) fn boast(&self) -> Option<Message<'a>> {
        let t = self.viewer.language;
        let length = self.attempt.puzzle.goal.length()?;
        let day = self.link.day?;
        Some(match self.solved_as? {
            Solved::Clean => t.boast(length, self.date(day)),
            Solved::Helped => t.boast_helped(length, self.date(day)),
        })
    }

    fn date(&self, day: Day) -> Message<'static> {
        let (year, month, day) = day.on_calendar();
        self.viewer.language.calendar_date(day, month, year)
    }
}
