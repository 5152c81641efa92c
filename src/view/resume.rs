//! The question that a private link asks.

use askama::Template;
use askama_web::WebTemplate;

use super::Viewer;
use crate::game::room::{Guest, Room, Token};
use crate::game::series::Seat;

#[derive(Template, WebTemplate)]
#[template(path = "resume.html")]
pub struct ResumePage<'a> {
    pub viewer: Viewer<'a>,
    pub room: &'a Room,
    /// The first seat that the link is good for.
    pub seat: Seat,
    pub token: Token,
}
