//! What every page shares: routes, links, forms, replies, the viewer and the drawing of a board.
//!
//! Nothing here, or in any feature, waits or does I/O. A backend fetches what is asked for, saves the change, and sends the [`Reply`].

mod accept;
mod any_board;
mod board;
mod cookies;
mod form;
pub mod headers;
pub mod language;
mod large_board;
pub mod links;
mod manifest;
mod miniature;
mod origin;
mod problem;
mod problem_page;
pub mod protocol;
mod rejected_name;
mod reply;
mod route;
mod sides;
#[cfg(test)]
pub mod tests;
mod urls;
mod viewer;

pub use accept::weighted;
pub use any_board::AnyBoard;
pub use board::{Board, Entrance};
pub use cookies::{CHOICES_COOKIE, CookieUpdate, LANGUAGE_COOKIE, PROGRESS_COOKIE, find_cookie};
pub use form::{Fault, FieldError, Form};
pub use large_board::{Choice, LargeBoard};
pub use manifest::manifest;
pub use miniature::Miniature;
pub use origin::Origin;
pub use problem::{Explanation, Failure, Problem, WayOn, Words};
pub use rejected_name::RejectedName;
pub use reply::{Content, Reply};
pub use route::{
    Action, DeviceRoute, Route, ServerRoute, StatelessRoute, TABLE, TournamentAction,
    TournamentRoute,
};
pub use sides::Sides;
pub use urls::{FooterLink, ReviewSource, Urls, with_query};
pub use viewer::{Format, Viewer, Wants};
