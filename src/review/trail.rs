//! The review pages: a position to explore, on the way through a round.
//!
//! This file handles navigation. Each kind of board has its own page, which says what the moves were worth.

use crate::page::{ReviewSource, Sides, Viewer};
use crate::room::state::{Role, Room};
use crate::rules::series::{PerSeat, Seat};
use crate::rules::{AnyRound, Ending, Mark, Move};
use crate::text::{Message, Who};

/// The rounds that a review's link names.
pub struct Rounds {
    /// The position on the board.
    pub shown: AnyRound,
    /// The round that the reader came to review.
    pub original: AnyRound,
    /// The moves that are listed and stepped through: the original's, or a what-if that leaves it.
    pub listed: AnyRound,
    /// Part of the link could not be read.
    pub is_damaged: bool,
}

/// What a room knows of a round that was played in it.
#[derive(Clone, Copy)]
pub struct Cast<'a> {
    pub players: PerSeat<Who<'a>>,
    /// The reader's part.
    pub role: Role,
    /// How many of the moves were on the board at the start.
    pub given: usize,
    pub resigner: Option<Mark>,
}

/// Where the reader is in a review, and the links that lead on from there.
pub struct Trail<'a> {
    viewer: Viewer<'a>,
    pub(super) rounds: &'a Rounds,
    pub(super) source: ReviewSource,
    /// Of the original round, if it was played in the room that the review was opened from.
    pub(super) cast: Option<Cast<'a>>,
    /// The move with which stepping forward goes on, past the last that is listed.
    pub(super) onward: Option<Move>,
}

impl<'a> Trail<'a> {
    pub fn new(
        viewer: Viewer<'a>,
        rounds: &'a Rounds,
        source: ReviewSource,
        room: Option<&'a Room>,
    ) -> Self {
        let cast = room.and_then(|room| cast_of(viewer, room, &rounds.original, source.opener));
        Self { viewer, rounds, source, cast, onward: None }
    }

    /// Nobody played a what-if.
    pub(super) fn listed_cast(&self) -> Option<Cast<'a>> {
        self.cast.filter(|_| self.rounds.listed == self.rounds.original)
    }

    /// How many of the listed moves were on the board at the start.
    pub(super) fn given(&self) -> usize {
        self.listed_cast().map_or(0, |cast| cast.given)
    }

    /// The reader's mark, if they played one side of the listed round.
    pub(super) fn own_mark(&self) -> Option<Mark> {
        let role = self.listed_cast()?.role;
        Mark::BOTH.into_iter().find(|&mark| role == Role::Only(self.seat_of(mark)))
    }

    pub(super) fn seat_of(&self, mark: Mark) -> Seat {
        self.source.opener.playing(mark)
    }

    pub(super) fn sides(&self) -> Sides {
        Sides::plain(self.source.opener)
    }

    /// The position on the board, or the one before if the reader made its last move: they would want to replay that.
    pub(super) fn round_to_play_on(&self) -> AnyRound {
        let shown = &self.rounds.shown;
        let is_opponents = |mark: Mark| self.own_mark() == Some(mark.other());
        shown
            .rewound_to(self.played().saturating_sub(shown.turn().is_some_and(is_opponents).into()))
    }

    /// For a new room, in which the reader plays that round out.
    pub(super) fn fields_to_play_on(&self) -> [(&'static str, String); 4] {
        let round = self.round_to_play_on();
        [
            ("opponent", "computer".into()),
            ("variant", round.variant().into_str().into()),
            ("target", "1".into()),
            ("from", round.digits()),
        ]
    }

    pub(super) fn who(&self, mark: Mark) -> Who<'a> {
        self.listed_cast().map_or(Who::Mark(mark), |cast| cast.players[self.seat_of(mark)])
    }

    pub(super) fn played(&self) -> usize {
        self.rounds.shown.move_count()
    }

    /// The link that plays a move on the board.
    pub(super) fn link_after(&self, square: Move) -> String {
        self.link_to(&self.rounds.shown.then(square), self.source) + "#board"
    }

    /// The link to the listed round after `count` moves.
    pub(super) fn link_at(&self, count: usize) -> String {
        let listed = &self.rounds.listed;
        let extended =
            self.onward.filter(|_| count > listed.move_count()).map(|it| listed.then(it));
        self.link_to(&extended.unwrap_or_else(|| listed.rewound_to(count)), self.source)
    }

    /// How many moves the reader can step through from here.
    pub(super) fn length(&self) -> usize {
        self.rounds.listed.move_count() + usize::from(self.onward.is_some())
    }

    /// The link to the original round after `count` moves.
    pub(super) fn link_in_original(&self, count: usize) -> String {
        let original = &self.rounds.original;
        self.viewer.urls.review(&original.rewound_to(count), original, self.source)
    }

    /// The link to a what-if that leaves the original round after `count` moves, by `square`.
    pub(super) fn link_to_branch(&self, count: usize, square: Move) -> String {
        let original = &self.rounds.original;
        let branch = original.rewound_to(count).then(square);
        self.viewer.urls.review_along(&branch, original, Some(&branch), self.source)
    }

    /// Carries no room code, so it gives nothing away.
    pub(super) fn shared_path(&self) -> String {
        self.link_to(&self.rounds.shown, ReviewSource { room: None, ..self.source })
    }

    fn link_to(&self, round: &AnyRound, source: ReviewSource) -> String {
        let Rounds { original, listed, .. } = self.rounds;
        // A what-if that repeats the round for a while is still a what-if.
        let longer = if listed.passes_through(round) { listed } else { round };
        let is_on_line = longer.passes_through(listed);
        let what_if = Some(longer).filter(|_| listed != original && is_on_line);
        // A round that was played, or whose lines are being followed, is worth a way back. Free exploring just carries on.
        let is_kept = original.is_over()
            || self.cast.is_some()
            || self.onward.is_some()
            || original.passes_through(round);
        let whole = if is_kept { original } else { round };
        self.viewer.urls.review_along(round, whole, what_if, source)
    }

    /// The link to where the reader left the original round, if they have.
    pub(super) fn way_back(&self) -> Option<String> {
        let Rounds { shown, original, listed, .. } = self.rounds;
        let pairs = shown.moves().iter().zip(original.moves());
        (listed != original)
            .then(|| self.link_in_original(pairs.take_while(|(a, b)| a == b).count()))
    }

    /// Whose move it is or how the round ended, and the mark to draw before that.
    pub(super) fn headline(&self) -> (Option<Mark>, Message<'a>) {
        let t = self.viewer.language;
        let turn = Mark::of_move(self.played() + 1);
        match self.rounds.shown.ending() {
            Some(Ending::Win(win)) => (
                Some(win.mark),
                self.listed_cast().map_or(t.mark_wins(win.mark), |_| t.wins(self.who(win.mark))),
            ),
            Some(Ending::Draw) => (None, t.a_draw()),
            Some(Ending::Stalemate) => (None, t.stalemate()),
            None => (
                Some(turn),
                self.listed_cast()
                    .map_or(t.mark_to_move(turn), |_| t.turn_of(turn, self.who(turn))),
            ),
        }
    }
}

fn cast_of<'a>(viewer: Viewer, room: &'a Room, round: &AnyRound, opener: Seat) -> Option<Cast<'a>> {
    let series = room.series();
    let earlier =
        series.past_match.iter().map(|past| (&past.last_round, room.former_guest_in_past_match()));
    let rounds =
        earlier.chain(series.rounds().map(|played| (played, room.former_guest_in(played))));
    let (played, former) =
        rounds.filter(|(played, _)| played.round == *round && played.opener == opener).last()?;
    let role = match room.role(viewer.device) {
        Role::Only(Seat::Two) if former.is_some() => Role::Watcher,
        role => role,
    };
    let players = room.seats().who_with(viewer.language, former);
    let resigner = played.resigner().map(|seat| played.mark_of(seat));
    Some(Cast { players, role, given: series.given_in(played), resigner })
}
