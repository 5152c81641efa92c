//! A game again, move by move. Its values stay hidden until the class has had its say.

use askama::Template;

use super::Played;
use crate::page::{
    AnyBoard, Board, Choice, Form, LargeBoard, Problem, Reply, ReviewSource, Route, Sides,
    TournamentRoute as To, Viewer, with_query,
};
use crate::review::Assessments;
use crate::rules::series::Seat;
use crate::rules::solver::SOLVER;
use crate::rules::ultimate::UltimatePosition;
use crate::rules::{AnyRound, ByBoard, Mark, Move};
use crate::text::Message;
use crate::tournament::state::Tournament;

pub struct Replay<'a> {
    viewer: Viewer<'a>,
    tournament: &'a Tournament,
    played: Played<'a>,
    shown: AnyRound,
    is_revealed: bool,
}

#[derive(Template)]
#[template(path = "tournament/replay.html")]
struct ReplayPage<'a> {
    viewer: Viewer<'a>,
    tournament: &'a Tournament,
    replay: &'a Replay<'a>,
    board: AnyBoard,
}

impl<'a> Replay<'a> {
    pub fn read(
        viewer: Viewer<'a>,
        tournament: &'a Tournament,
        number: &str,
        query: &Form,
    ) -> Result<Self, Problem> {
        let played = number.parse().ok().and_then(|number| Played::find(tournament, number));
        let played = played.ok_or(Problem::NoSuchPage)?;
        let moves = query.number("at")?.unwrap_or(0).try_into().unwrap_or(usize::MAX);
        let shown = played.round.rewound_to(moves);
        let is_revealed = query.hint("reveal").is_some() && !shown.is_over();
        Ok(Self { viewer, tournament, played, shown, is_revealed })
    }

    /// The positions whose [`Assessments`] the page will show, and that are not yet `known`.
    pub fn wanted(&self, known: &Assessments) -> Vec<UltimatePosition> {
        let shown = self.shown.ultimate().filter(|_| self.is_revealed);
        known.missing(shown.iter().flat_map(|round| Assessments::positions_after(round.position())))
    }

    pub fn show(&self, assessments: &Assessments) -> Reply {
        let Self { viewer, tournament, .. } = *self;
        Reply::page(&ReplayPage {
            viewer,
            tournament,
            replay: self,
            board: self.board(assessments),
        })
    }

    fn board(&self, assessments: &Assessments) -> AnyBoard {
        let t = self.viewer.language;
        let sides = Sides::plain(Seat::One);
        let what_if = |square: Move| self.review_of(&self.shown.then(square));
        match self.shown.by_board() {
            _ if !self.is_revealed => AnyBoard::diagram(t, &self.shown, sides),
            ByBoard::Small(round) => {
                let option =
                    |square| (SOLVER.value(round.next_step(square)), what_if(Move::Small(square)));
                AnyBoard::Small(Board::explorable(t, &round, sides, option).into())
            }
            ByBoard::Ultimate(round) => {
                let choice = |place| {
                    let worth = assessments.worth(round.next_step(place));
                    Choice { place, worth, link: what_if(Move::Ultimate(place)) }
                };
                AnyBoard::Large(LargeBoard::explorable(
                    t,
                    &round,
                    sides,
                    round.legal_moves().map(choice).collect(),
                ))
            }
        }
    }

    fn review_of(&self, shown: &AnyRound) -> String {
        self.viewer.urls.review(shown, &self.played.round, ReviewSource::NONE)
    }

    fn link_at(&self, moves: usize) -> String {
        self.viewer.urls.replay(self.tournament.code(), self.played.number, moves)
    }

    fn reveal_link(&self) -> String {
        let fields = [("at", self.shown.move_count().to_string()), ("reveal", "1".into())];
        with_query(self.link_at(0), fields)
    }

    /// The question for the class, or how the game ended.
    fn headline(&self) -> Message<'a> {
        let t = self.viewer.language;
        match self.shown.turn() {
            Some(mark) => t.where_to_go(mark),
            None => self.played.winners_name().map_or(t.a_draw(), |winner| t.wins(winner)),
        }
    }
}
