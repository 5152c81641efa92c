//! The rules and the strategy guide.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::{IntoResponse, Response};

use crate::game::rules::Line;
use crate::web::view::{Board, examples};
use crate::web::visit::Visit;

#[derive(Template, WebTemplate)]
#[template(path = "guides/rules.html")]
struct Rules<'a> {
    visit: &'a Visit,
}

#[derive(Template, WebTemplate)]
#[template(path = "guides/strategy.html")]
struct Strategy<'a> {
    visit: &'a Visit,
}

pub async fn rules(visit: Visit) -> Response {
    Rules { visit: &visit }.into_response()
}

pub async fn strategy(visit: Visit) -> Response {
    Strategy { visit: &visit }.into_response()
}
