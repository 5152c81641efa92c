//! Ultimate's lessons: one idea each, and positions in which to use it. The tests hold each position against its idea.

use strum::VariantArray;

use super::{Improvement, Puzzle, pool};
use crate::rules::{AnyRound, Variant};
use crate::text::{Language, Message};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Lesson {
    Sending,
    Poison,
    FreeChoice,
    Sacrifice,
    Lines,
    Counting,
}

/// The moves to each position, and then the best move. Devices remember each by its place here, so add new ones at the end.
#[rustfmt::skip]
const EXERCISES: [(Lesson, &str); 13] = [
    (Lesson::Sending, "3776677338822557777991122113399556638992299888811115555445511444466664"),
    (Lesson::Sending, "26633227766997733445555881188228844886622336644229966661111331199993399883385991"),
    (Lesson::Poison, "5883355336688887722771133885566667744663311557766111"),
    (Lesson::Poison, "266772299111199882222337755993355558855669922553"),
    (Lesson::FreeChoice, "11177118855334466119955667788887722669977335"),
    (Lesson::FreeChoice, "49933775511882266887733119922115533229999669944338833991166664466112222888"),
    (Lesson::Sacrifice, "744113333663344556611662277229955335"),
    (Lesson::Sacrifice, "74444663388331166777766227722661188889977993377333355222211115544334"),
    (Lesson::Lines, "5999944114477225588991166997733115533771133228877662233357799598"),
    (Lesson::Lines, "155995533331166997722224455552277773377118888999966112255156"),
    (Lesson::Counting, "11188997744339944663377882211999922558844886666556677224411228888554444777711557755227799887733883333223355331455995"),
    (Lesson::Counting, "36688773344779999114455997711881155888822996644661122442222772233557777883677444411776622116666598859225899311191349"),
    (Lesson::Counting, "33322887766222211667799995555666644881144661177338855336633772244442266886699777788334433113355225583994477449"),
];

/// One position of a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub lesson: Lesson,
    index: usize,
    moves: &'static str,
}

impl Lesson {
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;

    /// From 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn title(self, t: Language) -> Message<'static> {
        match self {
            Self::Sending => t.lesson_sending_title(),
            Self::Poison => t.lesson_poison_title(),
            Self::FreeChoice => t.lesson_free_title(),
            Self::Sacrifice => t.lesson_sacrifice_title(),
            Self::Lines => t.lesson_lines_title(),
            Self::Counting => t.lesson_counting_title(),
        }
    }

    pub fn idea(self, t: Language) -> Message<'static> {
        match self {
            Self::Sending => t.lesson_sending(),
            Self::Poison => t.lesson_poison(),
            Self::FreeChoice => t.lesson_free(),
            Self::Sacrifice => t.lesson_sacrifice(),
            Self::Lines => t.lesson_lines(),
            Self::Counting => t.lesson_counting(),
        }
    }

    /// What to look for in its positions.
    pub fn task(self, t: Language) -> Message<'static> {
        match self {
            Self::Sending => t.task_sending(),
            Self::Poison => t.task_poison(),
            Self::FreeChoice => t.task_free(),
            Self::Sacrifice => t.task_sacrifice(),
            Self::Lines => t.task_lines(),
            Self::Counting => t.puzzle_counting(),
        }
    }

    pub fn exercises(self) -> impl Iterator<Item = Exercise> {
        Exercise::all().filter(move |exercise| exercise.lesson == self)
    }
}

impl Exercise {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        EXERCISES.into_iter().enumerate().map(|(index, (lesson, moves))| Self {
            lesson,
            index,
            moves,
        })
    }

    pub fn at(start: &AnyRound) -> Option<Self> {
        let digits = (start.variant() == Variant::Ultimate).then(|| start.digits())?;
        Self::all().find(|it| it.moves.strip_prefix(&digits).is_some_and(|best| best.len() == 2))
    }

    /// Its bit in a device's progress.
    pub(super) fn bit(self) -> u32 {
        1 << self.index
    }

    pub fn start(self) -> AnyRound {
        let round = pool::ultimate_round(self.moves);
        round.rewound_to(round.move_count().saturating_sub(1))
    }

    /// An ending is played out to the win. The others ask for one good move.
    pub fn puzzle(self) -> Option<Puzzle> {
        if self.lesson == Lesson::Counting {
            return Puzzle::new(self.start()).ok();
        }
        let better = pool::ultimate_round(self.moves).moves().last()?.place()?;
        Some(Puzzle::improving(self.start(), Improvement { better, played: None }))
    }
}
