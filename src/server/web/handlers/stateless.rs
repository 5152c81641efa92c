//! The puzzles, the guides and the picker.

use crate::page::StatelessRoute;
use crate::server::clock;
use crate::server::web::request::{Answer, Request};
use crate::stateless::StatelessRequest;

pub fn answer(request: &Request, route: StatelessRoute) -> Answer {
    let stateless = StatelessRequest {
        viewer: request.client.viewer(),
        form: &request.form,
        variant: request.segment("variant")?,
        moves: request.segment("moves")?,
        today: clock::today(),
    };
    if stateless.searches(route) {
        request.client.app.rates.long_task(&request.client)?;
    }
    let reply = stateless.answer(route, &mut rand::rng())?;
    if reply.solves_a_puzzle {
        request.client.app.hub.usage.count_puzzle();
    }
    Ok(request.send(reply))
}
