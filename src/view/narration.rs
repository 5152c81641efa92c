//! The room in words: the tab's title, the hint above the board, and what a screen reader hears.

use std::borrow::Cow;
use std::fmt::{self, Write};

use super::fragment::RoomFragment;
use crate::game::room::Role;
use crate::game::rules::{Ending, Step, Win};
use crate::game::series::Seat;

pub const MISCOUNTED: &str = "That line needed the piece that just left.";

impl RoomFragment<'_> {
    pub(super) fn title(&self) -> Cow<'static, str> {
        match (self.current.turn(), self.series.winner()) {
            _ if self.room.seats().is_open() && !self.role.is_seated() => "You are invited".into(),
            (Some(seat), _) if self.is_you(seat) => "Your turn".into(),
            (Some(seat), _) => [self.name(seat), "’s move"].concat().into(),
            (None, Some(_)) => "Match over".into(),
            (None, None) => "Round over".into(),
        }
    }

    /// The most useful thing to say that fits on one line.
    pub(super) fn hint(&self) -> Cow<'static, str> {
        let round = &self.current.round;
        let away = Seat::BOTH.into_iter().any(|seat| self.is_away(seat));
        match self.role {
            _ if self.has_miscount() => MISCOUNTED.into(),
            Role::Unseated => "You no longer have a seat here.".into(),
            Role::Watcher if self.room.seats().is_open() => "You are invited. Join below.".into(),
            Role::Watcher => "You are watching.".into(),
            _ if self.room.seats().is_open() => "Waiting for a friend. Invite them below.".into(),
            _ if self.series.winner().is_some() => "That wins the match.".into(),
            // On their own turn, a player has more use for the ring's meaning.
            _ if round.doomed().is_some() && (self.can_move() || !away) => {
                "The ringed piece leaves on this move.".into()
            }
            _ if away => "Your opponent is not connected.".into(),
            _ => ["First to ", self.series.target.into(), ", ", round.variant().into(), " rules"]
                .concat()
                .into(),
        }
    }

    pub(super) fn has_miscount(&self) -> bool {
        self.news.iter().any(|step| step.miscounted_line().is_some())
    }

    /// The latest change to the match, then the turn or the result.
    pub(super) fn announcement(&self) -> Result<String, fmt::Error> {
        let mut words = String::with_capacity(128);
        if self.room.versions().round_is_new() {
            write!(
                words,
                "Round {}, {}. ",
                self.current.number,
                self.current.round.variant().into_str()
            )?;
        } else if self.news.is_empty() && self.current.total_takebacks() > 0 {
            words.push_str("Move taken back. ");
        }
        for &step in &self.news {
            self.tell_move(&mut words, step)?;
        }
        match self.current.turn() {
            Some(seat) => self.tell_turn(&mut words, seat)?,
            None => self.tell_result(&mut words)?,
        }
        Ok(words)
    }

    /// How things stand with the seats. The script announces it when it changes.
    pub(super) fn company(&self) -> Cow<'static, str> {
        match self.role {
            Role::Unseated => "You no longer have a seat.".into(),
            _ if self.room.seats().is_open() => "The second seat is open.".into(),
            Role::Watcher => "You are watching.".into(),
            Role::Both => "Both players are on this device.".into(),
            Role::Only(seat) => {
                let state =
                    if self.is_away(seat.other()) { " is not connected." } else { " is here." };
                [self.name(seat.other()), state].concat().into()
            }
        }
    }

    fn tell_move(&self, words: &mut String, step: Step) -> fmt::Result {
        let (name, mark) = (self.name(self.current.seat_of(step.mark())), step.mark().letter());
        write!(words, "{name} played {mark}, {}. ", step.square.name())?;
        if let Some(square) = step.removed() {
            write!(words, "{mark} vanished from {}. ", square.name())?;
        }
        if step.miscounted_line().is_some() {
            write!(words, "{MISCOUNTED} ")?;
        }
        Ok(())
    }

    fn tell_turn(&self, words: &mut String, seat: Seat) -> fmt::Result {
        let mark = self.current.mark_of(seat).letter();
        if self.is_you(seat) {
            write!(words, "Your move, as {mark}.")?;
        } else {
            write!(words, "{}’s move, as {mark}.", self.name(seat))?;
        }
        match self.current.round.doomed() {
            Some(square) => write!(words, " The {} {mark} vanishes next.", square.name()),
            None => Ok(()),
        }
    }

    fn tell_result(&self, words: &mut String) -> fmt::Result {
        match self.current.round.ending() {
            Some(Ending::Win(Win { mark, line })) => {
                let prize = if self.series.winner().is_some() { "match" } else { "round" };
                write!(
                    words,
                    "{} wins the {prize} with the {}.",
                    self.name(self.current.seat_of(mark)),
                    line.name
                )?;
            }
            Some(Ending::Stalemate) => words.push_str("Stalemate: 60 moves and no line."),
            _ => words.push_str("A draw."),
        }
        let [first, second] = Seat::BOTH.map(|seat| (self.name(seat), self.series.score(seat)));
        write!(words, " {} {}, {} {}.", first.0, first.1, second.0, second.1)
    }
}
