//! What is said of a try, and as a hint, in Ultimate.

use super::goes::Help;
use super::page::PuzzlePage;
use super::{Improvement, Reason, State};
use crate::rules::ultimate::{Place, UltimateRound, UltimateStep};
use crate::rules::{Move, Position};
use crate::text::Message;

impl PuzzlePage<'_> {
    /// `None` if nothing has happened.
    pub(super) fn ultimate_comment(&self, round: &UltimateRound) -> Option<Message<'static>> {
        let t = self.viewer.language;
        let answer = self.attempt.answer.place()?;
        Some(match (self.attempt.state, self.refused_tap, self.asked) {
            (State::Wrong, ..) => self.ultimate_wrong(round),
            (_, Some(tap), _) if self.attempt.round.position().mark_at(tap).is_some() => {
                t.tap_occupied()
            }
            (_, Some(_), _) => t.refused_wrong_board(),
            (.., Some(Help::Answer)) => t.puzzle_answer_in(answer.board, answer.square),
            (.., Some(_)) => self.ultimate_hint(round, answer),
            _ => {
                let reply = self.last_step()?;
                let Place { board, square } = reply.square.place()?;
                t.puzzle_reply_in(board, reply.mark(), square)
            }
        })
    }

    fn ultimate_wrong(&self, round: &UltimateRound) -> Message<'static> {
        let t = self.viewer.language;
        let Some(reply) =
            self.attempt.punishment.and_then(Move::place).map(|it| round.next_step(it))
        else {
            return t.a_draw();
        };
        let Place { board, square } = reply.square;
        if reply.wins() {
            t.wrong_loses_in(board, reply.mark(), square)
        } else if let Some(Improvement { better, .. }) = self.attempt.goal.improvement() {
            let reason = round.steps().last().and_then(|tried| {
                Reason::by_rules(tried, UltimateStep { square: better, ..tried }, reply)
            });
            reason.map_or(t.wrong_weaker(), |it| it.in_words(t, reply.mark()))
        } else {
            t.wrong_escapes(board, reply.mark(), square)
        }
    }

    fn ultimate_hint(&self, round: &UltimateRound, answer: Place) -> Message<'static> {
        let t = self.viewer.language;
        let position = round.position();
        if position.playable().iter().count() > 1 {
            t.idea_board(answer.board)
        } else if position.line_made(position.turn(), answer).is_some() {
            t.idea_capture()
        } else {
            t.idea_sending()
        }
    }
}
