//! What is said of a try, and as a hint, on a small board.

use super::goes::Help;
use super::page::PuzzlePage;
use super::{Goal, State};
use crate::rules::solver::{SOLVER, Value};
use crate::rules::{SmallRound, SmallStep, Square};
use crate::text::Message;

impl PuzzlePage<'_> {
    /// `None` if nothing has happened.
    pub(super) fn small_comment(&self, round: &SmallRound) -> Option<Message<'static>> {
        let t = self.viewer.language;
        let last = self.last_step().and(round.steps().last());
        Some(match (self.attempt.state, self.refused_tap, self.asked) {
            (State::Wrong, ..) => self.why_wrong(round, last?),
            (_, Some(tap), _) if Some(tap.square()) == round.doomed() => t.ringed(),
            (_, Some(_), _) => t.tap_occupied(),
            (.., Some(Help::Answer)) => t.puzzle_answer(self.attempt.answer.square()),
            (.., Some(_)) => self.small_hint(round),
            _ => t.puzzle_reply(last?.mark(), last?.square),
        })
    }

    fn why_wrong(&self, round: &SmallRound, tried: SmallStep) -> Message<'static> {
        let t = self.viewer.language;
        match (SOLVER.value(tried), self.attempt.punishment.map(|it| round.next_step(it.square())))
        {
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
    fn small_hint(&self, round: &SmallRound) -> Message<'static> {
        let t = self.viewer.language;
        let best = round.next_step(self.attempt.answer.square());
        let after = round.then(best.square);
        let is_playable = |square: &Square| after.next_step(*square).winning_replies() == 0;
        match after.legal_moves().filter(is_playable).count() {
            _ if best.wins() => t.idea_finish(),
            _ if best.alternatives().any(|other| other.winning_replies() > 0) => t.idea_block(),
            _ if self.attempt.puzzle.goal == Goal::Draw => t.idea_defend(),
            0 if after.variant().pieces_vanish() => t.idea_unstoppable(),
            0 => t.idea_fork(),
            1 => t.idea_force(),
            _ => t.idea_quiet(),
        }
    }
}
