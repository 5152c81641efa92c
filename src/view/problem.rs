//! The page for a request that failed, with a way forward.

use askama::Template;
use askama_web::WebTemplate;

use super::Viewer;
use crate::game::room::Code;

#[derive(Template, WebTemplate)]
#[template(path = "problem.html")]
pub struct ProblemPage<'a> {
    pub viewer: Viewer<'a>,
    pub heading: &'static str,
    pub sentence: String,
    /// The room to lead back to.
    pub room: Option<Code>,
    pub asks_for_code: bool,
}
