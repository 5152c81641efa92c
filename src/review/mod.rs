//! The review of any list of moves.

mod assessments;
mod json;
mod small;
#[cfg(test)]
pub mod tests;
mod trail;
mod ultimate;

use askama::Template;

pub use assessments::Assessments;

use self::json::ReviewJson;
use self::small::SmallReview;
use self::trail::{Rounds, Trail};
use self::ultimate::UltimateReview;
use crate::page::links::trimmed;
use crate::page::{Form, Problem, Reply, ReviewSource, Viewer, Wants};
use crate::room::state::Room;
use crate::rules::ultimate::UltimatePosition;
use crate::rules::{AnyRound, ByBoard};

/// A request for a review.
pub struct Review<'a> {
    viewer: Viewer<'a>,
    rounds: Rounds,
    source: ReviewSource,
    /// A link from a room does not know the round's turning point, and asks to be redirected to it.
    seeks_turning_point: bool,
}

impl<'a> Review<'a> {
    pub fn read(viewer: Viewer<'a>, shown: AnyRound, query: &Form) -> Self {
        let [whole, what_if] = ["round", "line"].map(|field| {
            let read = |moves| AnyRound::from_digits(shown.variant(), trimmed(moves)).map_err(drop);
            query.text(field).map_err(drop)?.map(read).transpose()
        });
        let is_damaged = whole.is_err() || what_if.is_err();
        let original = whole.ok().flatten().unwrap_or_else(|| shown.clone());
        let lines = what_if.iter().flatten().chain([&original]);
        let listed = { lines }.find(|line| line.passes_through(&shown)).unwrap_or(&shown).clone();
        Self {
            viewer,
            rounds: Rounds { shown, original, listed, is_damaged },
            source: ReviewSource::read(query),
            seeks_turning_point: query.hint("turning").is_some(),
        }
    }

    /// The positions whose [`Assessments`] the review will show. Only Ultimate has any.
    pub fn positions_to_assess(&self) -> Vec<UltimatePosition> {
        let Some(shown) = self.rounds.shown.ultimate() else { return Vec::new() };
        let graphed = self.rounds.listed.ultimate().filter(|_| self.viewer.wants != Wants::JSON);
        let along = graphed.iter().flat_map(Assessments::positions_in);
        along.chain(Assessments::positions_after(shown.position())).collect()
    }

    /// `room` is the room that the link names, if the backend could load it.
    pub fn show(&self, room: Option<&Room>, assessments: &Assessments) -> Reply {
        let Self { viewer, ref rounds, source, .. } = *self;
        if viewer.wants == Wants::JSON {
            return Reply::json(&ReviewJson::new(&rounds.shown, assessments));
        }
        let trail = Trail::new(viewer, rounds, source, room);
        match &(rounds.shown.by_board(), rounds.listed.by_board()) {
            (ByBoard::Small(shown), ByBoard::Small(listed)) => {
                let page = SmallReview { viewer, trail, shown, listed };
                self.open(&page, page.turning_point().map(|point| point.played.number))
            }
            (ByBoard::Ultimate(shown), ByBoard::Ultimate(listed)) => {
                let page = UltimateReview { viewer, trail, shown, listed, assessments };
                self.open(&page, page.costliest().map(|step| step.number))
            }
            // Cannot happen: both rounds were read in the same variant.
            _ => Reply::problem(viewer, Problem::NoSuchPage, None),
        }
    }

    /// `turning_move` is the number of the move at which the round turned, if it did.
    fn open(&self, page: &impl Template, turning_move: Option<usize>) -> Reply {
        let Some(number) = turning_move.filter(|_| self.seeks_turning_point) else {
            return Reply::page(page);
        };
        let round = &self.rounds.original;
        Reply::redirect(self.viewer.urls.review(&round.rewound_to(number), round, self.source))
    }
}
