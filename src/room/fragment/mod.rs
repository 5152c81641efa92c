//! The part of the room page that changes: the same markup for the page, a post and an event.

mod effects;
mod joining;
mod narration;
mod suggestions;

use std::time::Duration;

use askama::Template;

use super::Snapshot;
use super::state::{FormerGuest, Guest, Role, Room, Takeback, copy};
use crate::page::{Action, AnyBoard, Entrance, RejectedName, Route, Sides, Viewer};
use crate::puzzle::Badge;
use crate::rules::series::{PerSeat, Seat, SeatedRound, Series, Target};
use crate::rules::{Advice, AnyStep, Ending, Variant};
use crate::text::{Language, Who};

/// After this long, a player without a script counts as away even on their own move.
const LONGEST_THOUGHT: Duration = Duration::from_mins(10);

/// All watchers share one rendering, so theirs must hold nothing of the device or its origin.
#[derive(Template)]
#[template(path = "room/fragment.html")]
pub struct RoomFragment<'a> {
    pub viewer: Viewer<'a>,
    pub t: Language,
    pub snapshot: &'a Snapshot,
    pub room: &'a Room,
    pub(super) series: &'a Series,
    pub current: &'a SeatedRound,
    pub role: Role,
    players: PerSeat<Who<'a>>,
    /// The room's path.
    pub(super) url: String,
    /// The moves of the latest change: none, one, or a person's and the computer's reply.
    pub(super) news: Vec<AnyStep>,
    entrance: Entrance,
    pub(super) rejected_name: Option<RejectedName<'a>>,
    /// Set where only a patch to this snapshot is to be drawn.
    pub(super) patches: Option<&'a Snapshot>,
    /// What the join form starts with.
    pub typed_name: &'a str,
}

impl<'a> RoomFragment<'a> {
    pub fn new(viewer: Viewer<'a>, snapshot: &'a Snapshot) -> Self {
        let room = &*snapshot.room;
        let round = &room.series().current.round;
        let (new_moves, entrance) = match room.last_move() {
            Some(last) if room.seats().is_computer(last.seat) => (2, Entrance::Late),
            Some(_) => (1, Entrance::Now),
            None => (0, Entrance::Settled),
        };
        let old_moves = round.move_count().saturating_sub(new_moves);
        Self {
            viewer,
            t: viewer.language,
            snapshot,
            room,
            series: room.series(),
            current: &room.series().current,
            role: room.role(viewer.device),
            players: room.seats().who(viewer.language),
            url: viewer.urls.room(room.code()),
            news: round.steps().skip(old_moves).collect(),
            entrance,
            rejected_name: None,
            patches: None,
            typed_name: "",
        }
    }

    pub fn who(&self, seat: Seat) -> Who<'a> {
        self.players[seat]
    }

    /// The players of a round that is over, who may not be the people seated now.
    pub(super) fn players_of(&self, played: &SeatedRound) -> PerSeat<Who<'a>> {
        self.players_with(self.room.former_guest_in(played))
    }

    fn players_of_past_match(&self) -> PerSeat<Who<'a>> {
        self.players_with(self.room.former_guest_in_past_match())
    }

    fn players_with(&self, former: Option<&'a FormerGuest>) -> PerSeat<Who<'a>> {
        former.map_or(self.players, |_| self.room.seats().who_with(self.t, former))
    }

    /// Who is shown beside the scores. A finished match still shows the people who played it.
    pub(super) fn scorers(&self) -> PerSeat<Who<'a>> {
        if self.series.winner().is_some() { self.players_of(self.current) } else { self.players }
    }

    /// Whether "you" means this seat and no other.
    pub fn is_you(&self, seat: Seat) -> bool {
        self.role == Role::Only(seat)
    }

    /// Whether this seat's part in the round on the board was played by someone who has left it.
    pub(super) fn is_anothers_result(&self, seat: Seat) -> bool {
        seat == Seat::Two && self.room.former_guest_in(self.current).is_some()
    }

    /// Whether the viewer is offered the open seat. A host whose seat has moved to another device is not.
    pub(super) fn is_invited(&self) -> bool {
        self.room.seats().is_open()
            && matches!(self.role, Role::Watcher | Role::Unseated(Seat::Two))
    }

    pub(super) fn can_move(&self) -> bool {
        self.current.turn().is_some_and(|seat| self.role.holds(seat))
    }

    /// The seats that this device's next taps are for, in turn. An invited guest joins by tapping.
    pub(super) fn movers(&self) -> &'static str {
        self.movers_from(self.current.turn().filter(|_| !self.snapshot.is_paused()))
    }

    fn movers_from(&self, turn: Option<Seat>) -> &'static str {
        match (turn, self.role) {
            (Some(Seat::One), Role::Both) => "12",
            (Some(Seat::Two), Role::Both) => "21",
            (Some(Seat::One), Role::Only(Seat::One)) => "1",
            (Some(Seat::Two), _) if self.is_you(Seat::Two) || self.is_invited() => "2",
            _ => "",
        }
    }

    /// Whether a person on another device has no page open.
    pub(super) fn is_away(&self, seat: Seat) -> bool {
        // A page without a script keeps no connection while its player thinks.
        let is_recent = |sent| self.viewer.now.since(sent) < LONGEST_THOUGHT;
        let is_thinking = self.current.turn() == Some(seat)
            && self.snapshot.scriptless_page_at[seat].is_some_and(is_recent);
        // Once a tournament's game is over, its players are expected to leave.
        let is_needed = !(self.is_in_tournament() && self.current.is_over());
        is_needed
            && self.room.seats().player(seat).is_some()
            && !(self.role.holds(seat) || self.snapshot.present[seat] || is_thinking)
    }

    fn has_distant_opponent(&self) -> bool {
        self.role.is_seated() && matches!(self.room.seats().guest, Guest::Person(_))
    }

    /// What was typed for this seat, or in the join form, if it was refused.
    pub(super) fn rejected(&self, seat: Option<Seat>) -> Option<&RejectedName<'a>> {
        self.rejected_name.as_ref().filter(|rejected| rejected.seat == seat)
    }

    /// What the device needs in order to play on if the server stops answering.
    fn copy(&self) -> Option<String> {
        let is_of_use = self.room.can_go_offline(self.role) && !self.is_on_device();
        is_of_use.then(|| copy::write(self.room, self.role))
    }

    pub(super) fn is_on_device(&self) -> bool {
        self.room.code().is_on_device()
    }

    fn computer_replied(&self) -> bool {
        self.entrance == Entrance::Late
    }

    /// The animation classes for something on the page, if the latest move brought it about.
    pub fn entrance_if(&self, is_its_doing: bool) -> &'static str {
        if is_its_doing { self.entrance.class() } else { "" }
    }

    fn board_action(&self) -> Action {
        if self.is_invited() { Action::Join } else { Action::Move }
    }

    pub(super) fn is_host_named(&self) -> bool {
        self.room.seats().names[Seat::One].is_some()
    }

    /// The host is asked for a name once, since a chat's preview would otherwise say "Player 1 invites you".
    pub(super) fn asks_for_name(&self) -> bool {
        !self.is_host_named() && !self.room.seats().was_host_asked
    }

    pub(super) fn sides(&self) -> Sides {
        self.room.sides(self.current)
    }

    /// What the helper says to the player to move, if they have it on.
    pub(super) fn advice(&self) -> Option<Advice> {
        self.current.turn().filter(|&seat| self.room.seats().helpers[seat])?;
        Advice::of(&self.current.round)
    }

    fn board(&self) -> AnyBoard {
        let mut board = self.whole_board();
        if let Some(shown) = self.patches {
            board.leave_out_same(&RoomFragment::new(self.viewer, shown).whole_board());
        }
        board
    }

    fn whole_board(&self) -> AnyBoard {
        let can_move = !self.movers().is_empty() || self.is_invited() && !self.current.is_over();
        AnyBoard::playable(
            self.t,
            &self.current.round,
            self.sides(),
            can_move,
            self.news.len(),
            self.entrance,
            self.advice(),
        )
    }

    /// Whether one win ends the match, which then has no rounds or points to count.
    fn is_to_one(&self) -> bool {
        self.series.target == Target::One
    }

    pub(super) fn is_in_tournament(&self) -> bool {
        self.room.tournament().is_some()
    }

    /// The opponent, if the reader may claim the win from them.
    fn too_slow(&self) -> Option<Seat> {
        self.snapshot.claimable_by(self.role)
    }

    fn may_resign(&self) -> bool {
        let is_in_play = !(self.current.is_over() || self.snapshot.is_paused());
        is_in_play && self.role.is_seated() && !self.room.seats().is_open()
    }

    fn takeback(&self) -> Option<Takeback> {
        self.room.takeback(self.role, self.viewer.now).ok().filter(|_| !self.snapshot.is_paused())
    }

    pub fn review_url(&self, played: &SeatedRound) -> String {
        self.room.review_url(self.viewer.urls, played)
    }
}
