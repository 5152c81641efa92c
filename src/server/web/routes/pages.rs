//! The pages that need no seat: the review, the puzzles, the guides and the picker.

use std::time::SystemTime;

use crate::app::{Problem, Reply, language, puzzle, puzzles, review};
use crate::game::puzzle::Day;
use crate::game::rules::Round;
use crate::server::web::call::{Answer, Call};
use crate::view::{RulesPage, StrategyPage};

pub async fn review(call: Call) -> Answer {
    let shown = round(&call)?;
    let snapshot = match review::room_code(&call.form) {
        Some(code) => call.visit.app.hub.find(code).await.ok().map(|live| live.snapshot()),
        None => None,
    };
    let room = snapshot.as_ref().map(|snapshot| &*snapshot.room);
    call.send(review::show(call.visit.viewer(), &shown, &call.form, room)).await
}

pub async fn puzzle(call: Call) -> Answer {
    call.send(puzzle::show(call.visit.viewer(), round(&call)?, &call.form, today())?).await
}

pub async fn puzzles(call: Call) -> Answer {
    call.send(puzzles::list(call.visit.viewer(), &call.form, today())?).await
}

pub async fn daily_puzzle(call: Call) -> Answer {
    call.send(puzzles::daily(call.visit.viewer(), &call.form, today())?).await
}

pub async fn random_puzzle(call: Call) -> Answer {
    let reply = puzzles::random(call.visit.viewer(), &call.form, &mut rand::rng())?;
    call.send(reply).await
}

pub async fn forget_puzzles(call: Call) -> Answer {
    call.send(puzzles::forget(call.visit.viewer(), &call.form)?).await
}

pub async fn pick_language(call: Call) -> Answer {
    call.send(language::pick(call.visit.viewer(), &call.form)?).await
}

pub async fn rules(call: Call) -> Answer {
    call.send(Reply::page(&RulesPage { viewer: call.visit.viewer() })).await
}

pub async fn strategy(call: Call) -> Answer {
    call.send(Reply::page(&StrategyPage { viewer: call.visit.viewer() })).await
}

fn round(call: &Call) -> Result<Round, Problem> {
    review::round(call.visit.viewer(), call.segment("variant")?, call.segment("moves")?)
}

fn today() -> Day {
    Day::at(SystemTime::now())
}
