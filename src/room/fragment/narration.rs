//! The room in words: its title, the lines above the board, and what a screen reader hears.

use super::RoomFragment;
use crate::room::state::{Guest, Patience, Role};
use crate::rules::series::{PerSeat, Seat, SeatedRound};
use crate::rules::ultimate::{BoardState, Place};
use crate::rules::{Advice, AdviceKind, AnyStep, Ending, Variant, Win};
use crate::text::{Message, Who};

/// After this many moves of Ultimate, a newcomer has seen how a square names a board.
const TAUGHT_FOR: usize = 3;

impl<'a> RoomFragment<'a> {
    pub fn title(&self) -> Message<'a> {
        let t = self.t;
        t.page_title(match (self.current.turn(), self.match_winner()) {
            _ if self.is_invited() => t.title_invited(),
            (Some(seat), _) if self.is_you(seat) => t.title_your_turn(),
            (Some(seat), _) => t.title_turn_of(self.who(seat)),
            (None, Some(_)) => t.title_match_over(),
            (None, None) => t.title_round_over(),
        })
    }

    /// A word beside a player's score.
    pub(super) fn tag(&self, seat: Seat) -> Option<Message<'a>> {
        match (seat, self.room.seats().guest) {
            (Seat::Two, Guest::Computer(difficulty)) => Some(match self.current.round.variant() {
                Variant::Ultimate => self.t.step_tag(difficulty.step()),
                _ => self.t.level_tag(difficulty.level()),
            }),
            (Seat::Two, Guest::Open) => Some(self.t.tag_open()),
            _ if self.series.winner().is_some() && self.is_anothers_result(seat) => None,
            _ if self.is_away(seat) => Some(self.t.tag_away()),
            _ => self.is_you(seat).then(|| self.t.tag_you()),
        }
    }

    /// Whose move it is, or how the round ended.
    pub(super) fn headline(&self) -> Message<'a> {
        let t = self.t;
        let current = self.current;
        match (current.turn(), current.winner()) {
            (Some(seat), _) if self.is_you(seat) => t.your_turn(current.mark_of(seat)),
            (Some(seat), _) => t.turn_of(current.mark_of(seat), self.who(seat)),
            (_, Some(seat)) if self.is_you(seat) && !self.is_anothers_result(seat) => {
                if self.match_winner().is_some() { t.you_win_match() } else { t.you_win() }
            }
            _ => self.result_for_anyone(),
        }
    }

    /// For the other side of the table, where the stylesheet writes it as plain text.
    pub(super) fn headline_in_brief(&self) -> Message<'a> {
        let turn = self.current.turn().map(|seat| self.t.title_turn_of(self.who(seat)));
        turn.unwrap_or_else(|| self.result_for_anyone())
    }

    /// How the round ended, with nobody called "you".
    pub fn result_for_anyone(&self) -> Message<'a> {
        let t = self.t;
        let current = self.current;
        match current.winner().map(|seat| self.players_of(current)[seat]) {
            Some(winner) if self.match_winner().is_some() => t.wins_match(winner),
            Some(winner) => t.wins(winner),
            None if current.stop.is_some() => t.no_result(),
            None if current.round.ending() == Some(Ending::Stalemate) => t.stalemate(),
            None => t.a_draw(),
        }
    }

    /// A tournament's game is one round, and is not called a match.
    fn match_winner(&self) -> Option<Seat> {
        self.series.winner().filter(|_| !self.is_in_tournament())
    }

    /// The warning that the hint line shows, if any.
    pub(super) fn warning(&self) -> Option<Message<'a>> {
        let slow = self.too_slow().map(|seat| self.t.claim_heading(self.who(seat)));
        slow.or_else(|| self.deadline_warning()).or_else(|| self.miscount())
    }

    fn resignation(&self) -> Option<Message<'a>> {
        let seat = self.current.resigner()?;
        Some(self.t.resigned(self.players_of(self.current)[seat]))
    }

    /// Why the game is paused or was stopped, or the warning that it may be.
    fn deadline_warning(&self) -> Option<Message<'a>> {
        if self.snapshot.is_paused() {
            return Some(self.t.paused());
        }
        let is_late = self.can_move() && self.snapshot.patience != Patience::Plenty;
        is_late.then(|| self.t.hint_hurry()).or_else(|| self.snapshot.panel.as_ref()?.warning(self))
    }

    /// The most useful thing to say that fits on one line.
    pub(super) fn hint(&self) -> Message<'a> {
        let t = self.t;
        let round = &self.current.round;
        let away = !self.current.is_over() && Seat::BOTH.into_iter().any(|seat| self.is_away(seat));
        let predecessor = self.predecessor().map(|name| t.hint_predecessor(name));
        if let Some(told) = predecessor.or_else(|| self.warning()).or_else(|| self.resignation()) {
            return told;
        }
        if let Some(advice) = self.advice().filter(|_| self.can_move()) {
            return self.advice_in_words(advice);
        }
        // On their own turn, a player has more use for the ring's meaning, or for where to play.
        let rule = round.doomed().map(|_| t.hint_ring()).or_else(|| self.ultimate_hint());
        let rule = rule.filter(|_| self.can_move() || !away);
        let target = self.series.target.points();
        let variant = round.variant();
        match self.role {
            Role::Unseated(_) => t.hint_unseated(),
            Role::Watcher if self.is_invited() && self.has_been_left() => {
                t.hint_freed(self.who(Seat::Two))
            }
            Role::Watcher if self.is_invited() && !self.movers().is_empty() => t.hint_tap_to_join(),
            Role::Watcher if self.is_invited() => t.hint_invited(),
            Role::Watcher => t.hint_watching(),
            _ if self.room.seats().guest_has_gone() => t.hint_guest_gone(self.who(Seat::Two)),
            _ if self.room.seats().is_open() => t.hint_waiting(),
            _ if away => rule.unwrap_or(t.hint_away()),
            _ if self.is_in_tournament() => rule.unwrap_or(t.hint_tournament(variant)),
            _ if self.is_on_device() => rule.unwrap_or(t.hint_on_device(target, variant)),
            _ => rule.unwrap_or(t.settings(target, variant)),
        }
    }

    /// `None` except in a round of Ultimate that is not over.
    pub fn where_to_play(&self) -> Option<Message<'a>> {
        self.current.turn()?;
        let mut boards = self.current.round.position().playable_boards().iter();
        let first = boards.next()?;
        Some(boards.next().map_or(self.t.hint_sent(first), |_| self.t.hint_anywhere()))
    }

    fn ultimate_hint(&self) -> Option<Message<'a>> {
        let place = self.where_to_play()?;
        Some(match self.current.round.move_count() {
            0 => self.t.hint_opening(),
            1..=TAUGHT_FOR => self.t.hint_sending(),
            _ => place,
        })
    }

    fn advice_in_words(&self, advice: Advice) -> Message<'a> {
        match advice.kind {
            AdviceKind::Win => self.t.hint_helper_win(),
            AdviceKind::Block | AdviceKind::BlockBoard => self.t.hint_helper_block(),
            AdviceKind::WinBoard => self.t.hint_helper_board(),
            AdviceKind::Danger => self.t.hint_helper_danger(),
        }
    }

    /// The person whose seat this player has just taken.
    fn predecessor(&self) -> Option<Who<'a>> {
        let seats = self.room.seats();
        let former = self.room.predecessor()?;
        self.is_you(Seat::Two).then(|| seats.who_with(self.t, Some(former))[Seat::Two])
    }

    fn miscount(&self) -> Option<Message<'a>> {
        self.news.iter().rev().find_map(|&step| self.miscount_in(step))
    }

    fn miscount_in(&self, step: AnyStep) -> Option<Message<'a>> {
        let seat = step.miscounted_line().map(|_| self.current.seat_of(step.mark()))?;
        Some(if self.is_you(seat) {
            self.t.you_miscounted()
        } else {
            self.t.miscounted(self.who(seat))
        })
    }

    /// Why a tap cannot be played, once the player has made the moves that [`movers`](Self::movers) allows.
    pub(super) fn why_not(&self) -> Message<'a> {
        match self.role {
            _ if self.current.is_over() => self.t.tap_round_over(),
            _ if self.snapshot.is_paused() => self.t.paused(),
            _ if !self.role.is_seated() && !self.is_invited() => self.t.hint_watching(),
            _ if self.room.seats().is_against_computer() => self.t.wait_for_computer(),
            _ => self.t.wait_for_turn(),
        }
    }

    pub(super) fn verdict(&self, played: &SeatedRound, players: PerSeat<Who<'a>>) -> Message<'a> {
        match played.winner() {
            Some(seat) => self.t.verdict_won(players[seat]),
            None if played.round.ending() == Some(Ending::Stalemate) => self.t.verdict_stalemate(),
            None => self.t.verdict_drawn(),
        }
    }

    /// The latest change to the match, then the turn or the result.
    pub(super) fn announcement(&self) -> Vec<Message<'a>> {
        let mut sentences = Vec::with_capacity(4);
        if self.room.versions().round_is_new() {
            sentences.push(self.t.say_round(self.current.number, self.current.round.variant()));
        } else if self.room.was_just_taken_back() {
            sentences.push(self.t.say_taken_back());
        }
        for &step in &self.news {
            self.tell_move(&mut sentences, step);
        }
        match self.current.turn() {
            Some(seat) => self.tell_turn(&mut sentences, seat),
            None if self.current.stop.is_some() => {
                let reason = self.resignation().or_else(|| self.deadline_warning());
                sentences = reason.into_iter().chain([self.headline()]).collect();
            }
            None => self.tell_result(&mut sentences),
        }
        sentences
    }

    /// How things stand with the seats. The script announces it when it changes.
    pub(super) fn seat_status(&self) -> Message<'a> {
        let t = self.t;
        let warning =
            self.deadline_warning().filter(|_| self.can_move() || self.snapshot.is_paused());
        if let Some(news) = warning.or(self.too_slow().map(|_| t.claim_help())) {
            return news;
        }
        match self.role {
            Role::Unseated(_) => t.say_unseated(),
            Role::Only(_) if self.room.seats().guest_has_gone() => {
                t.say_guest_gone(self.who(Seat::Two))
            }
            _ if self.room.seats().is_open() => t.say_seat_open(),
            Role::Watcher => t.hint_watching(),
            Role::Both => t.say_one_device(),
            Role::Only(seat) if self.is_away(seat.other()) => t.say_away(self.who(seat.other())),
            Role::Only(seat) => t.say_here(self.who(seat.other())),
        }
    }

    fn tell_move(&self, sentences: &mut Vec<Message<'a>>, step: AnyStep) {
        let t = self.t;
        let mark = step.mark();
        let name = self.players_of(self.current)[self.current.seat_of(mark)];
        if let Some(Place { board, square }) = step.square.place() {
            sentences.push(t.say_played_in(board, mark, name, square));
            match step.board_state() {
                Some(BoardState::Won(_)) => sentences.push(t.say_board_won(board, mark)),
                Some(BoardState::Drawn) => sentences.push(t.say_board_drawn(board)),
                _ => {}
            }
        } else {
            sentences.push(t.say_played(mark, name, step.square.square()));
        }
        sentences.extend(step.removed().map(|square| t.say_vanished(mark, square)));
        sentences.extend(self.miscount_in(step));
    }

    fn tell_turn(&self, sentences: &mut Vec<Message<'a>>, seat: Seat) {
        let t = self.t;
        let mark = self.current.mark_of(seat);
        sentences.push(if self.is_you(seat) {
            t.say_your_turn(mark)
        } else {
            t.say_turn_of(mark, self.who(seat))
        });
        sentences.extend(self.current.round.doomed().map(|square| t.say_doomed(mark, square)));
        sentences.extend(self.where_to_play());
        sentences.extend(self.advice().map(|advice| self.advice_in_words(advice)));
    }

    fn tell_result(&self, sentences: &mut Vec<Message<'a>>) {
        let t = self.t;
        sentences.push(match self.current.round.ending() {
            Some(Ending::Win(Win { mark, line })) => {
                let winner = self.players_of(self.current)[self.current.seat_of(mark)];
                match self.match_winner() {
                    Some(_) => t.say_match_won(line, winner),
                    None => t.say_round_won(line, winner),
                }
            }
            Some(Ending::Stalemate) => t.say_stalemate(),
            _ => t.say_draw(),
        });
        let [first, second] =
            Seat::BOTH.map(|seat| (self.scorers()[seat], self.series.score(seat)));
        sentences.push(t.say_score(first.0, first.1, second.0, second.1));
    }
}
