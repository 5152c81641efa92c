//! The puzzles, the guides and the picker.

use std::sync::Arc;

use crate::page::{StatelessRoute, links};
use crate::rules::Variant;
use crate::server::clock;
use crate::server::web::request::{Answer, Request};
use crate::stateless::StatelessRequest;

pub async fn answer(request: Request, route: StatelessRoute) -> Answer {
    if !takes_a_search(&request, route) {
        return answer_here(&request, route);
    }
    let app = Arc::clone(&request.client.app);
    app.rates.long_task(&request.client)?;
    app.hub.pool.at_leisure(move || answer_here(&request, route)).await?
}

fn takes_a_search(request: &Request, route: StatelessRoute) -> bool {
    let round = request.segment("variant").and_then(|variant| links::round(variant, ""));
    matches!(route, StatelessRoute::Puzzle | StatelessRoute::TryPuzzle)
        && round.is_ok_and(|round| round.variant() == Variant::Ultimate)
}

fn answer_here(request: &Request, route: StatelessRoute) -> Answer {
    let stateless = StatelessRequest {
        viewer: request.client.viewer(),
        form: &request.form,
        variant: request.segment("variant")?,
        moves: request.segment("moves")?,
        today: clock::today(),
    };
    let reply = stateless.answer(route, &mut rand::rng())?;
    if reply.solves_a_puzzle {
        request.client.app.hub.usage.count_puzzle();
    }
    Ok(request.send(reply))
}
