//! The routes that need nothing stored. Both backends answer them here.

use rand::Rng;

use crate::guides::{RulesPage, StrategyPage};
use crate::page::{Form, Problem, Reply, StatelessRoute, Viewer, language, links};
use crate::puzzle::{self, Day};
use crate::room;
use crate::rules::Variant;

pub struct StatelessRequest<'a> {
    pub viewer: Viewer<'a>,
    /// The body of a post, or the query of anything else.
    pub form: &'a Form,
    /// These two come from the path, and are empty where it has none.
    pub variant: &'a str,
    pub moves: &'a str,
    pub today: Day,
}

impl StatelessRequest<'_> {
    pub fn answer(&self, route: StatelessRoute, rng: &mut impl Rng) -> Result<Reply, Problem> {
        let Self { viewer, form, variant, moves, today } = *self;
        let round = || links::round(variant, moves);
        match route {
            StatelessRoute::Puzzles => puzzle::list(viewer, form, today),
            StatelessRoute::ForgetPuzzles => puzzle::forget(viewer, form),
            StatelessRoute::DailyPuzzle => puzzle::daily(viewer, form, today),
            StatelessRoute::RandomPuzzle => puzzle::practice(viewer, form, today, rng),
            StatelessRoute::Puzzle => puzzle::show(viewer, &round()?, form, today),
            StatelessRoute::TryPuzzle => puzzle::post(viewer, &round()?, form, today),
            StatelessRoute::PickLanguage => language::pick(viewer, form),
            StatelessRoute::PickLayout => room::pick_layout(viewer, form),
            StatelessRoute::Rules => Ok(Reply::page(&RulesPage { viewer })),
            StatelessRoute::Strategy => {
                let variant =
                    if variant.is_empty() { Variant::Classic } else { round()?.variant() };
                Ok(Reply::page(&StrategyPage { viewer, variant }))
            }
        }
    }
}
