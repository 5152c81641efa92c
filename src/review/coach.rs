//! Which moves of a round of Ultimate cost most, and what was better.

use std::cmp::Reverse;

use super::Assessments;
use super::reason::Reason;
use crate::rules::Mark;
use crate::rules::ultimate::{UltimatePosition, UltimateRound, UltimateStep};

/// In percentage points. Estimates of neighbouring positions often differ by less for no reason.
const LEAST_FALL: u8 = 5;
/// In percentage points. A move that cost less is not worth a learner's attention.
const LEAST_COST: u8 = 10;
/// A round can be lost with no large fall, so this many of the loser's largest are looked into whatever their size.
const LOSERS_FALLS: usize = 8;
/// It bounds the work that one link can ask for.
const MOST_FALLS: usize = 20;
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
            let doubtful = self.doubtful().into_iter().map(|step| step.before);
            wanted = self.assessments.missing(doubtful.flat_map(Assessments::positions_after));
        }
        if wanted.is_empty() {
            let answered = self.mistakes().into_iter().map(|it| it.played.after());
            wanted = self.assessments.missing(answered.flat_map(Assessments::positions_after));
        }
        wanted
    }

    pub fn loser(self) -> Option<Mark> {
        self.round.win().map(|win| win.mark.other()).or(self.resigner)
    }

    /// The moves after which their player's chance fell. Only these are compared with the other moves.
    fn doubtful(self) -> Vec<UltimateStep> {
        let fall = |step: &UltimateStep| {
            let before = self.assessments.of(step.before);
            i16::from(before.percent) - i16::from(self.assessments.worth(*step).percent)
        };
        let had_choice = |step: &UltimateStep| {
            step.alternatives().count() > 1 && self.assessments.of(step.before).percent > 0
        };
        let mut steps: Vec<_> = self.round.steps().skip(self.given).filter(had_choice).collect();
        steps.sort_by_key(|step| Reverse(fall(step)));
        let is_losers = |step: &&UltimateStep| Some(step.mark()) == self.loser();
        let losers: Vec<_> = steps.iter().filter(is_losers).take(LOSERS_FALLS).copied().collect();
        let largest: Vec<_> = steps
            .iter()
            .take(MOST_FALLS)
            .filter(|it| fall(it) >= LEAST_FALL.into())
            .copied()
            .collect();
        steps.retain(|step| largest.contains(step) || losers.contains(step));
        steps
    }

    /// The costliest first. The loser's first is there however little it cost.
    pub fn mistakes(self) -> Vec<Mistake> {
        let compared = |played: UltimateStep| {
            let better = self.assessments.best_step(played.number, played.before)?;
            let [best, got] = [better, played].map(|it| self.assessments.worth(it).percent);
            (best > got).then(|| Mistake { played, better, cost: best - got })
        };
        let mut mistakes: Vec<_> = self.doubtful().into_iter().filter_map(compared).collect();
        mistakes.sort_by_key(|it| (Reverse(it.cost), it.played.number));
        let losers = mistakes.iter().find(|it| Some(it.played.mark()) == self.loser()).copied();
        mistakes.retain(|it| it.cost >= LEAST_COST || Some(*it) == losers);
        mistakes
    }

    /// The few that cost a player most, in the order in which they were played.
    pub fn costliest(self, mark: Mark) -> Vec<Mistake> {
        let own = self.mistakes().into_iter().filter(|it| it.played.mark() == mark);
        let mut listed: Vec<_> = own.take(MOST_LISTED).collect();
        listed.sort_by_key(|it| it.played.number);
        listed
    }

    /// The best answer to a mistake, unless it ended the round.
    pub fn reply(self, mistake: &Mistake) -> Option<UltimateStep> {
        self.assessments.best_step(mistake.played.number + 1, mistake.played.after())
    }

    pub fn reason(self, mistake: &Mistake) -> Option<Reason> {
        let Mistake { played, better, .. } = *mistake;
        let proved = [played, better].map(|it| self.assessments.worth(it).proved);
        Reason::by_proof(proved).or_else(|| Reason::by_rules(played, better, self.reply(mistake)?))
    }
}
