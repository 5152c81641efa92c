//! The review of a round of Ultimate, where most values are estimates.

use std::fmt::Write;

use askama::Template;

use super::Assessments;
use super::trail::Trail;
use crate::page::Miniature;
use crate::page::{Choice, LargeBoard, Route, Viewer};
use crate::rules::ultimate::{Assessment, Place, UltimateRound, UltimateStep};
use crate::rules::{Mark, Position};
use crate::text::Message;

/// In percentage points. Estimates of neighbouring positions often differ by less for no reason.
const LEAST_COST: u8 = 10;

#[derive(Template)]
#[template(path = "review/ultimate.html")]
pub struct UltimateReview<'a> {
    pub viewer: Viewer<'a>,
    pub trail: Trail<'a>,
    pub shown: &'a UltimateRound,
    pub listed: &'a UltimateRound,
    pub assessments: &'a Assessments,
}

impl<'a> UltimateReview<'a> {
    /// What the position was worth to the player who makes the move. [`after`](Self::after) takes the same side.
    fn before(&self, step: &UltimateStep) -> Assessment {
        self.assessments.of(step.before)
    }

    fn after(&self, step: &UltimateStep) -> Assessment {
        self.assessments.of(step.after()).reversed()
    }

    fn board(&self) -> LargeBoard {
        let position = self.shown.position();
        let choice = |place: Place| Choice {
            place,
            worth: self.assessments.of(position.after(place)).reversed(),
            link: self.trail.link_after(place.into()),
        };
        let choices = position.legal_moves().map(choice).collect();
        LargeBoard::explorable(self.viewer.language, self.shown, self.trail.sides(), choices)
    }

    fn thumbnail(&self, step: &UltimateStep) -> Miniature {
        Miniature { position: step.after(), sides: self.trail.sides(), last: Some(step.square) }
    }

    fn slip_in(&self, step: &UltimateStep) -> Option<Message<'a>> {
        let slip = step.slip()?;
        let name = self.trail.who(step.mark());
        let t = self.viewer.language;
        Some(t.slip_in_board(slip.needed.board, name, slip.kind, slip.needed.square))
    }

    fn last_mistake(&self) -> Option<Message<'a>> {
        self.slip_in(&self.shown.steps().last()?)
    }

    fn outlook(&self) -> Message<'a> {
        let t = self.viewer.language;
        let position = self.shown.position();
        let name = self.trail.who(position.turn());
        let worth = self.assessments.of(position);
        match worth.proved {
            _ if self.shown.ending().is_some() => t.outlook_over(),
            Some(outcome) => t.outlook_proved(name, outcome),
            None => t.outlook_estimate(name, worth.percent),
        }
    }

    /// Skips moves that the search chose too: a fall after such a move shows only that the search now sees further.
    pub fn costliest(&self) -> Option<UltimateStep> {
        let cost = |step: &UltimateStep| {
            self.before(step).percent.saturating_sub(self.after(step).percent)
        };
        let doubtful = self.listed.steps().filter(|step| !self.assessments.agrees_with(step));
        doubtful.max_by_key(cost).filter(|step| cost(step) >= LEAST_COST)
    }

    /// The lines of an SVG path through O's chance after each move, measured from the top.
    fn curve(&self) -> String {
        let positions = Assessments::positions_in(self.listed).enumerate();
        positions.fold(String::new(), |mut path, (moves, position)| {
            let movers = self.assessments.of(position);
            let worth = if position.turn() == Mark::O { movers } else { movers.reversed() };
            write!(path, "L{moves} {}", worth.percent).ok();
            path
        })
    }
}
