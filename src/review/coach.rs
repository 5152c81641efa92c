//! Which moves of a round of Ultimate cost most, and what was better.

use std::cmp::Reverse;

use super::Assessments;
use crate::puzzle::Reason;
use crate::rules::Mark;
use crate::rules::ultimate::{Outcome, UltimatePosition, UltimateRound, UltimateStep};

/// In percentage points. A move that cost less is not worth a learner's attention.
const LEAST_COST: u8 = 10;
/// How many of the largest falls in a loser's chance get a closer look, since the search may have made the same mistake.
const LOSERS_FALLS: usize = 4;
const MOST_LISTED: usize = 3;

/// A move that was worth less than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub played: UltimateStep,
    pub better: UltimateStep,
    /// In percentage points.
    pub cost: u8,
    pub reason: Option<Reason>,
}

#[derive(Clone, Copy)]
pub struct Coach<'a> {
    pub round: &'a UltimateRound,
    /// How many of its moves nobody made.
    pub given: usize,
    pub resigner: Option<Mark>,
    pub assessments: &'a Assessments,
}

impl Coach<'_> {
    /// The positions to assess next. Which are needed depends on what earlier ones were worth, so ask until there are none.
    pub fn wanted(self) -> Vec<UltimatePosition> {
        let mut wanted = self.assessments.missing(Assessments::positions_in(self.round));
        if wanted.is_empty() {
            let suggested = self.played().filter_map(|step| self.suggested_for(step));
            wanted = self.assessments.missing(suggested.map(UltimateStep::after));
        }
        if wanted.is_empty() {
            let suspects = self.suspects().into_iter().map(|step| step.before);
            wanted = self.assessments.missing(suspects.flat_map(Assessments::positions_after));
        }
        wanted
    }

    pub fn loser(self) -> Option<Mark> {
        self.round.win().map(|win| win.mark.other()).or(self.resigner)
    }

    fn is_losers(self, step: UltimateStep) -> bool {
        Some(step.mark()) == self.loser()
    }

    fn played(self) -> impl Iterator<Item = UltimateStep> {
        self.round.steps().skip(self.given)
    }

    fn suggested_for(self, played: UltimateStep) -> Option<UltimateStep> {
        self.assessments.suggested_step(played.number, played.before)
    }

    fn compare(self, played: UltimateStep, better: UltimateStep) -> Option<Mistake> {
        let [got, best] = [played, better].map(|it| self.assessments.worth(it));
        let cost = best.percent.checked_sub(got.percent).filter(|&cost| cost > 0)?;
        let reason = Reason::by_proof([got.proved, best.proved])
            .or_else(|| Reason::by_rules(played, better, self.reply(played)?));
        Some(Mistake { played, better, cost, reason })
    }

    /// The moves to compare with every other move, and not only with the suggested one: those that will be listed, and the loser's largest falls.
    /// A round was lost somewhere, so if no fault of the loser's has shown, all their moves are suspects.
    fn suspects(self) -> Vec<UltimateStep> {
        let seeming = self.played().filter_map(|it| self.compare(it, self.suggested_for(it)?));
        let listed = self.list(seeming.collect()).into_iter().flat_map(|(_, mistakes)| mistakes);
        let listed: Vec<_> = listed.map(|it| it.played).collect();
        let has_shown = listed.iter().any(|&it| self.is_losers(it));
        let count = if has_shown { LOSERS_FALLS } else { usize::MAX };
        let mut falls: Vec<_> = self.played().filter(|&it| self.is_losers(it)).collect();
        falls.sort_by_key(|&step| {
            let before = self.assessments.of(step.before);
            i16::from(self.assessments.worth(step).percent) - i16::from(before.percent)
        });
        listed.into_iter().chain(falls.into_iter().take(count)).collect()
    }

    /// Every move that cost anything.
    pub fn mistakes(self) -> Vec<Mistake> {
        let suspects = self.suspects();
        let better = |played: UltimateStep| {
            if suspects.contains(&played) {
                self.assessments.best_step(played.number, played.before)
            } else {
                self.suggested_for(played)
            }
        };
        let mut mistakes: Vec<_> =
            self.played().filter_map(|played| self.compare(played, better(played)?)).collect();
        if !mistakes.iter().any(|it| self.is_losers(it.played)) {
            mistakes.extend(self.last_chance());
        }
        mistakes
    }

    /// The loser's last move at which another was not proved to lose. All their later choices are, so the round proves that this one lost.
    fn last_chance(self) -> Option<Mistake> {
        let loser = self.round.win()?.mark.other();
        let chance = |played: UltimateStep| {
            let others = played.alternatives().filter(|&it| it != played);
            let (better, worth) = others
                .map(|it| (it, self.assessments.worth(it)))
                .filter(|(_, worth)| worth.proved != Some(Outcome::Loss))
                .max_by_key(|(_, worth)| worth.percent)?;
            Some(Mistake {
                played,
                better,
                cost: worth.percent,
                reason: Some(Reason::AllowedForcedWin),
            })
        };
        self.played().filter(|it| it.mark() == loser).filter_map(chance).last()
    }

    /// The few that cost each player most, in the order in which they were played. The loser has one however little it cost.
    pub fn costliest(self) -> [(Mark, Vec<Mistake>); 2] {
        self.list(self.mistakes())
    }

    fn list(self, mut mistakes: Vec<Mistake>) -> [(Mark, Vec<Mistake>); 2] {
        mistakes.sort_by_key(|it| Reverse(it.cost));
        Mark::BOTH.map(|mark| {
            let own = mistakes.iter().filter(|it| it.played.mark() == mark);
            let costly = own.clone().filter(|it| it.cost >= LEAST_COST).count();
            let least = usize::from(self.loser() == Some(mark));
            let mut listed: Vec<_> = own.take(costly.clamp(least, MOST_LISTED)).copied().collect();
            listed.sort_by_key(|it| it.played.number);
            (mark, listed)
        })
    }

    /// The search's answer to a move, unless it ended the round.
    pub fn reply(self, played: UltimateStep) -> Option<UltimateStep> {
        self.assessments.suggested_step(played.number + 1, played.after())
    }
}
