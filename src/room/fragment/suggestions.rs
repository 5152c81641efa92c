//! What a finished round offers next: something to learn, a harder computer, or telling a friend.

use super::RoomFragment;
use crate::page::ReviewSource;
use crate::puzzle::{Badge, Offer, Takeaway};
use crate::room::state::Role;
use crate::rules::Difficulty;
use crate::rules::series::Seat;
use crate::text::Message;

impl RoomFragment<'_> {
    /// A puzzle from the round on the board.
    pub(super) fn takeaway(&self) -> Option<Offer> {
        let mark = match self.role {
            Role::Only(seat) if !self.is_anothers_result(seat) => Some(self.current.mark_of(seat)),
            Role::Both => None,
            _ => return None,
        };
        let source = ReviewSource { room: Some(self.room.code()), opener: self.current.opener };
        let given = self.series.given_in(self.current);
        Some(Offer::of(
            self.viewer,
            &Takeaway::of(&self.current.round.small()?, mark, given)?,
            source,
        ))
    }

    /// The next one up, once this one is beaten.
    pub(super) fn harder(&self) -> Option<Difficulty> {
        let Badge::Beat(variant, difficulty) = self.room.badge()? else { return None };
        difficulty.harder_in(variant)
    }

    /// The label of the button that tells an absent opponent of their move or of the result, and the words that it sends.
    pub(super) fn nudge(&self) -> Option<(Message<'_>, Message<'_>)> {
        let t = self.t;
        let seat = Seat::BOTH.into_iter().find(|&seat| self.is_away(seat))?;
        let name = self.who(seat);
        match self.current.turn() {
            Some(mover) => (mover == seat).then(|| (t.nudge(name), t.nudge_text(name))),
            None => Some((t.nudge_result(name), t.nudge_result_text(name))),
        }
    }

    /// The room's link, made different for each move, since chat apps cache a preview by its address.
    pub fn link_to_this_move(&self) -> String {
        format!("{}?move={}", self.url, self.room.versions().match_changed)
    }

    /// The review's link, which leads to no room, and the words to send with it.
    pub(super) fn shared_result(&self) -> (String, Message<'_>) {
        let round = &self.current.round;
        let opener = self.current.opener;
        let path = self.viewer.urls.review(round, round, ReviewSource { room: None, opener });
        let [first, second] =
            Seat::BOTH.map(|seat| (self.scorers()[seat], self.series.score(seat)));
        (self.viewer.absolute(path), self.t.result_shared(first.0, first.1, second.0, second.1))
    }
}
