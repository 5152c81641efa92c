//! The pages that need no room: the review and the guides.

use crate::app::{Reply, review};
use crate::server::web::call::{Answer, Call};
use crate::view::{RulesPage, StrategyPage};

pub async fn review(call: Call) -> Answer {
    let shown =
        review::round(call.visit.viewer(), call.segment("variant")?, call.segment("moves")?)?;
    call.send(review::show(call.visit.viewer(), &shown, &call.form)).await
}

pub async fn rules(call: Call) -> Answer {
    call.send(Reply::page(&RulesPage { viewer: call.visit.viewer() })).await
}

pub async fn strategy(call: Call) -> Answer {
    call.send(Reply::page(&StrategyPage { viewer: call.visit.viewer() })).await
}
