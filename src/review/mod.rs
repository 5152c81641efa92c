//! The review of any list of moves.

mod assessments;
mod coach;
mod json;
mod small;
#[cfg(test)]
pub mod tests;
mod trail;
mod ultimate;

use askama::Template;

pub use assessments::Assessments;

use self::coach::Coach;
use self::json::ReviewJson;
use self::small::SmallReview;
use self::trail::{Rounds, Trail};
use self::ultimate::UltimateReview;
use crate::page::links::trimmed;
use crate::page::{Form, Problem, Reply, ReviewSource, Viewer, Wants};
use crate::room::state::Room;
use crate::rules::ultimate::{UltimatePosition, UltimateRound};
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

    /// The next positions that need [`Assessments`], given those that are `known`. Only Ultimate has any.
    pub fn wanted(&self, room: Option<&Room>, known: &Assessments) -> Vec<UltimatePosition> {
        let Some(shown) = self.rounds.shown.ultimate() else { return Vec::new() };
        let graphed = self.rounds.listed.ultimate().filter(|_| self.viewer.wants != Wants::JSON);
        let along = graphed.iter().flat_map(Assessments::positions_in);
        let mut wanted = known.missing(along.chain(Assessments::positions_after(shown.position())));
        if let Some(round) = self.coached().filter(|_| wanted.is_empty()) {
            wanted = self.coach(&round, room, known).wanted();
        }
        wanted
    }

    /// The round whose mistakes are told. A page keeps to the one that the reader came for.
    fn coached(&self) -> Option<UltimateRound> {
        if self.viewer.wants == Wants::JSON { &self.rounds.shown } else { &self.rounds.original }
            .ultimate()
    }

    fn coach<'b>(
        &self,
        round: &'b UltimateRound,
        room: Option<&Room>,
        assessments: &'b Assessments,
    ) -> Coach<'b> {
        let cast = Trail::new(self.viewer, &self.rounds, self.source, room).cast;
        let given = cast.map_or(0, |cast| cast.given);
        Coach { round, given, resigner: cast.and_then(|cast| cast.resigner), assessments }
    }

    /// `room` is the room that the link names, if the backend could load it.
    pub fn show(&self, room: Option<&Room>, assessments: &Assessments) -> Reply {
        let Self { viewer, ref rounds, source, .. } = *self;
        let coached = self.coached();
        let coach = coached.as_ref().map(|round| self.coach(round, room, assessments));
        if viewer.wants == Wants::JSON {
            return Reply::json(&ReviewJson::new(&rounds.shown, coach));
        }
        let trail = Trail::new(viewer, rounds, source, room);
        match &(rounds.shown.by_board(), rounds.listed.by_board(), coach) {
            (ByBoard::Small(shown), ByBoard::Small(listed), _) => {
                let page = SmallReview { viewer, trail, shown, listed };
                self.open(&page, page.turning_point().map(|point| point.played.number))
            }
            (ByBoard::Ultimate(shown), ByBoard::Ultimate(listed), Some(coach)) => {
                let page = UltimateReview::new(viewer, trail, shown, listed, *coach);
                self.open(&page, page.opening_move())
            }
            // Cannot happen: the rounds were read in the same variant.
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
