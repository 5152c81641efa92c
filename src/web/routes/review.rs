//! The exact review of any list of moves.

use axum::Json;
use axum::http::Uri;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;

use super::Segments;
use crate::game::room::Code;
use crate::game::rules::Round;
use crate::game::series::Seat;
use crate::view::ReviewSource;
use crate::view::Wants;
use crate::view::{ReviewJson, ReviewPage};
use crate::web::form::Form;
use crate::web::problem::Problem;
use crate::web::visit::Visit;

#[derive(Deserialize)]
pub struct Reviewed {
    variant: String,
    #[serde(default)]
    moves: String,
}

pub async fn show(
    visit: Visit,
    Segments(path): Segments<Reviewed>,
    uri: Uri,
) -> Result<Response, Problem> {
    let variant = path.variant.parse().map_err(|_| Problem::NoSuchPage)?;
    let shown = Round::from_digits(variant, &path.moves).map_err(Problem::BadMoves)?;
    if visit.wants == Wants::JSON {
        return Ok(Json(ReviewJson::new(&shown, &visit.app.hub.solver)).into_response());
    }

    let query = Form::from_query(&uri);
    let whole = query.hint("round").and_then(|digits| Round::from_digits(variant, digits).ok());
    let source = ReviewSource {
        room: query.hint("room").and_then(Code::parse),
        opener: if query.hint("opener") == Some("2") { Seat::Two } else { Seat::One },
    };
    Ok(ReviewPage::new(
        visit.viewer(),
        &visit.app.hub.solver,
        &shown,
        whole.as_ref().unwrap_or(&shown),
        source,
    )
    .into_response())
}
