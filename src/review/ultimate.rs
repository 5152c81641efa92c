//! The review of a round of Ultimate, where most values are estimates.

use std::fmt::Write;

use askama::Template;

use super::Assessments;
use super::coach::{Coach, Mistake};
use super::trail::Trail;
use crate::page::{Choice, LargeBoard, Route, Viewer};
use crate::puzzle::{Improvement, Offer};
use crate::room::state::Role;
use crate::rules::ultimate::{Place, UltimatePosition, UltimateRound};
use crate::rules::{Mark, Position};
use crate::text::{Message, Who};

#[derive(Template)]
#[template(path = "review/ultimate.html")]
pub struct UltimateReview<'a> {
    viewer: Viewer<'a>,
    trail: Trail<'a>,
    shown: &'a UltimateRound,
    listed: &'a UltimateRound,
    coach: Coach<'a>,
    /// For each player who has any, and the reader first.
    costliest: Vec<(Mark, Vec<Mistake>)>,
}

impl<'a> UltimateReview<'a> {
    pub fn new(
        viewer: Viewer<'a>,
        mut trail: Trail<'a>,
        shown: &'a UltimateRound,
        listed: &'a UltimateRound,
        coach: Coach<'a>,
    ) -> Self {
        // A what-if goes on as the search would play it.
        if listed != coach.round && shown == listed {
            let best = coach.assessments.best_step(shown.move_count() + 1, shown.position());
            trail.onward = best.map(|step| step.square.into());
        }
        let is_reader =
            |mark| trail.cast.is_some_and(|it| it.role == Role::Only(trail.seat_of(mark)));
        let mut costliest = Vec::from(coach.costliest());
        costliest.retain(|(_, mistakes)| !mistakes.is_empty());
        costliest.sort_by_key(|&(mark, _)| (!is_reader(mark), coach.loser() != Some(mark)));
        Self { viewer, trail, shown, listed, coach, costliest }
    }

    /// The number of the move that a link from a room opens at.
    pub fn opening_move(&self) -> Option<usize> {
        let (_, mistakes) = self.costliest.first()?;
        mistakes.iter().max_by_key(|it| it.cost).map(|it| it.played.number)
    }

    fn board(&self) -> LargeBoard {
        let choice = |place: Place| Choice {
            place,
            worth: self.coach.assessments.worth(self.shown.next_step(place)),
            link: self.trail.link_after(place.into()),
        };
        let choices = self.shown.legal_moves().map(choice).collect();
        LargeBoard::explorable(self.viewer.language, self.shown, self.trail.sides(), choices)
    }

    /// The move played, with the boards that it led to, and the better square.
    fn diagram(&self, mistake: &Mistake) -> LargeBoard {
        let round = self.coach.round.rewound_to(mistake.played.number);
        LargeBoard::diagram(self.viewer.language, &round, self.trail.sides())
            .pointing_to(mistake.better.square)
    }

    /// Who played a mark in the round itself, even while a what-if is on the board.
    fn player(&self, mark: Mark) -> Who<'a> {
        self.trail.cast.map_or(Who::Mark(mark), |cast| cast.players[self.trail.seat_of(mark)])
    }

    /// A mistake is kept unless the room shows it to be another's.
    fn try_again(&self, mistake: &Mistake) -> Offer {
        let Mistake { played, better, .. } = *mistake;
        let own = [Role::Both, Role::Only(self.trail.seat_of(played.mark()))];
        let is_kept = self.trail.cast.is_none_or(|cast| own.contains(&cast.role));
        let start = self.trail.rounds.original.rewound_to(played.number - 1);
        let improvement = Improvement { better: better.square, played: Some(played.square) };
        Offer::again(self.viewer, &start, improvement, self.trail.source, is_kept)
    }

    fn why(&self, mistake: &Mistake) -> Message<'static> {
        let t = self.viewer.language;
        mistake.reason.map_or(t.why_weaker(), |it| it.in_words(t, mistake.played.mark().other()))
    }

    /// The listed mistakes that the listed round shares.
    fn on_the_graph(&self) -> impl Iterator<Item = &Mistake> {
        let mistakes = self.costliest.iter().flat_map(|(_, mistakes)| mistakes);
        mistakes.filter(|it| self.listed.steps().any(|step| step == it.played))
    }

    /// A reason begins "That move", which must not be taken for the next player's.
    fn headline(&self) -> (Option<Mark>, Message<'a>) {
        match self.shown.turn().filter(|_| self.last_mistake().is_some()) {
            Some(turn) => (Some(turn), self.viewer.language.mark_to_move(turn)),
            None => self.trail.headline(),
        }
    }

    fn last_mistake(&self) -> Option<Message<'a>> {
        let step = self.shown.steps().last().filter(|step| step.number > self.trail.given())?;
        if let Some(slip) = step.slip() {
            let Place { board, square } = slip.needed;
            return Some(self.viewer.language.slip_in_board(
                board,
                self.trail.who(step.mark()),
                slip.kind,
                square,
            ));
        }
        self.on_the_graph().find(|it| it.played == step).map(|it| self.why(it))
    }

    /// An estimate is the best square's, so that the two agree. X's chance always comes first.
    fn outlook(&self) -> Message<'a> {
        let t = self.viewer.language;
        let Coach { assessments, .. } = self.coach;
        let position = self.shown.position();
        let Some(best) = assessments.best_step(self.shown.move_count() + 1, position) else {
            return t.outlook_over();
        };
        let worth = assessments.worth(best);
        if let Some(outcome) =
            assessments.of(position).proved.or(worth.proved.filter(|_| worth.percent != 50))
        {
            return t.outlook_proved(self.trail.who(position.turn()), outcome);
        }
        let crosses = if position.turn() == Mark::X { worth } else { worth.reversed() };
        t.outlook_estimate(t.percent(crosses.percent), t.percent(crosses.reversed().percent))
    }

    /// O's chance, which the graph measures from the top.
    fn height(&self, position: UltimatePosition) -> u8 {
        let movers = self.coach.assessments.of(position);
        if position.turn() == Mark::O { movers } else { movers.reversed() }.percent
    }

    /// The lines of an SVG path through the chances after each move.
    fn curve(&self) -> String {
        let positions = Assessments::positions_in(self.listed).enumerate();
        positions.fold(String::new(), |mut path, (moves, position)| {
            write!(path, "L{moves} {}", self.height(position)).ok();
            path
        })
    }
}
