//! The game as it is shown to browsers and to programs.
//!
//! Each view is a function of plain values: a [`Viewer`], and what they look at.

mod accept;
mod board;
mod daily;
mod effects;
mod examples;
mod fragment;
mod guides;
mod json;
mod large_board;
mod lobby;
mod manifest;
mod match_list;
mod miniature;
mod narration;
mod origin;
mod player_sheets;
mod problem;
mod puzzle;
mod puzzle_link;
mod puzzle_words;
mod puzzles;
mod resume;
mod review;
mod room_page;
mod seat_options;
mod sides;
mod snapshot;
mod suggestions;
#[cfg(test)]
pub mod tests;
mod tournament;
mod tournament_game;
mod ultimate_words;
mod unreachable;
mod urls;
mod viewer;

use askama::Template;

pub use accept::weighted;
pub use fragment::RejectedName;
pub use guides::{RulesPage, StrategyPage};
pub use json::{PuzzleJson, ReviewJson};
pub use lobby::{Choices, Complaint, FindRoomPage, ListedTournament, LobbyPage, Opponent};
pub use manifest::manifest;
pub use match_list::MatchList;
pub use origin::Origin;
pub use problem::ProblemPage;
pub use puzzle::PuzzlePage;
pub use puzzle_link::PuzzleLink;
pub use puzzles::PuzzlesPage;
pub use resume::ResumePage;
pub use review::{Rounds, SmallReview, Trail, UltimateReview};
pub use room_page::{Expiry, RoomPage, duration_in_words};
pub use snapshot::{GameNote, Snapshot};
pub use tournament::{
    ControlsPage, Layout, LiveTournament, NewTournamentPage, PlayersPage, TournamentJson,
    TournamentPage, TournamentSnapshot,
};
pub use unreachable::UnreachablePage;
pub use urls::{FooterLink, ReviewSource, Urls, with_query};
pub use viewer::{Format, Viewer, Wants};

use self::board::Board;
use self::fragment::RoomFragment;
use self::json::RoomJson;
use self::large_board::LargeBoard;
use self::player_sheets::PlayerSheets;
use self::seat_options::SeatOptions;
use self::sides::Sides;

/// In bytes, for nine squares. Askama reserves far less, and a string is copied each time that it grows.
const USUAL_FRAGMENT: usize = 6 * 1024;

/// A room as this viewer sees it, without its page.
pub fn room_data(viewer: Viewer, snapshot: &Snapshot, shape: Shape) -> String {
    if shape == Shape::Json {
        return serde_json::to_string(&RoomJson::new(viewer, snapshot)).unwrap_or_default();
    }
    let fragment = RoomFragment::new(viewer, snapshot);
    let mut html = String::with_capacity(USUAL_FRAGMENT);
    fragment.render_into(&mut html).ok();
    if shape == Shape::PlayAndSeats {
        SeatOptions::new(&fragment).render_into(&mut html).ok();
        PlayerSheets::new(&fragment).render_into(&mut html).ok();
    }
    html
}

/// The forms in which a room is given without its page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Json,
    /// What a move changes, for a page whose seats are up to date.
    Play,
    PlayAndSeats,
}

impl Shape {
    pub fn of(format: Format, seats_may_differ: bool) -> Self {
        match format {
            Format::Json => Self::Json,
            Format::Html if seats_may_differ => Self::PlayAndSeats,
            Format::Html => Self::Play,
        }
    }
}
