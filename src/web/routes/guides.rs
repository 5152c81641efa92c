//! The rules and the strategy guide.

use axum::response::{IntoResponse, Response};

use crate::view::{RulesPage, StrategyPage};
use crate::web::visit::Visit;

pub async fn rules(visit: Visit) -> Response {
    RulesPage { viewer: visit.viewer() }.into_response()
}

pub async fn strategy(visit: Visit) -> Response {
    StrategyPage { viewer: visit.viewer() }.into_response()
}
