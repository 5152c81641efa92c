//! Which moves of a round of Ultimate cost most, and what was better.

use std::cmp::Reverse;

use super::Assessments;
use super::reason::Reason;
use crate::rules::Mark;
use crate::rules::ultimate::{UltimatePosition, UltimateRound, UltimateStep};

/// In percentage points. A move that cost less is not worth a learner's attention.
const LEAST_COST: u8 = 10;
/// How many of a loser's moves get a closer look, if none of them seems costly.
const SUSPECTS: usize = 6;
const MOST_LISTED: usize = 3;

/// A move that was worth less than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub played: UltimateStep,
    pub better: UltimateStep,
    /// In percentage points.
    pub cost: u8,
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

    fn played(self) -> impl Iterator<Item = UltimateStep> {
        self.round.steps().skip(self.given)
    }

    fn suggested_for(self, played: UltimateStep) -> Option<UltimateStep> {
        self.assessments.suggested_step(played.number, played.before)
    }

    fn compare(self, played: UltimateStep, better: UltimateStep) -> Option<Mistake> {
        let [best, got] = [better, played].map(|it| self.assessments.worth(it).percent);
        (best > got).then(|| Mistake { played, better, cost: best - got })
    }

    /// The moves to compare with every other move, and not only with the suggested one.
    /// A round was lost somewhere, so these are the loser's largest falls, or all their moves if no fault has shown at all.
    fn suspects(self) -> Vec<UltimateStep> {
        let mut steps: Vec<_> =
            self.played().filter(|it| Some(it.mark()) == self.loser()).collect();
        let mistakes = steps.iter().filter_map(|&it| self.compare(it, self.suggested_for(it)?));
        let count = match mistakes.map(|it| it.cost).max() {
            Some(LEAST_COST..) => 0,
            Some(_) => SUSPECTS,
            None => steps.len(),
        };
        steps.sort_by_key(|&step| {
            let before = self.assessments.of(step.before);
            i16::from(self.assessments.worth(step).percent) - i16::from(before.percent)
        });
        steps.truncate(count);
        steps
    }

    /// Every move that cost anything, in the order in which they were played.
    pub fn mistakes(self) -> Vec<Mistake> {
        let suspects = self.suspects();
        let better = |played: UltimateStep| {
            if suspects.contains(&played) {
                self.assessments.best_step(played.number, played.before)
            } else {
                self.suggested_for(played)
            }
        };
        self.played().filter_map(|played| self.compare(played, better(played)?)).collect()
    }

    /// The few that cost each player most, in the order in which they were played. The loser has one however little it cost.
    pub fn costliest(self) -> [(Mark, Vec<Mistake>); 2] {
        let mut mistakes = self.mistakes();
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

    /// The search's answer to a mistake, unless it ended the round.
    pub fn reply(self, mistake: &Mistake) -> Option<UltimateStep> {
        self.assessments.suggested_step(mistake.played.number + 1, mistake.played.after())
    }

    pub fn reason(self, mistake: &Mistake) -> Option<Reason> {
        let Mistake { played, better, .. } = *mistake;
        let proved = [played, better].map(|it| self.assessments.worth(it).proved);
        Reason::by_proof(proved).or_else(|| Reason::by_rules(played, better, self.reply(mistake)?))
    }
}
