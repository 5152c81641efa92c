//! The puzzles, the guides and the picker.

use crate::page::StatelessRoute;
use crate::server::clock;
use crate::server::web::request::{Answer, Request};
use crate::stateless::StatelessRequest;

pub async fn answer(request: Request, route: StatelessRoute) -> Answer {
    let stateless = StatelessRequest {
        viewer: request.client.viewer(),
        form: &request.form,
        variant: request.segment("variant")?,
        moves: request.segment("moves")?,
        today: clock::today(),
    };
    let reply = stateless.answer(route, &mut rand::rng())?;
    Ok(request.send(reply))
}
