//! Alpha-beta search, one move deeper at a time, until its allowance of positions is spent.
//!
//! The whole of a step is inlined into one function for each kind of processor, so that all of it uses that processor's vectors.

use fearless_simd::{Level, Simd, dispatch};

use crate::network::{Network, View};
use crate::ordering::History;
use crate::table::{self, Entry, Table};
use crate::{Move, Position};

/// A win scores this minus the number of the winning move, so that a faster win scores more.
pub const WIN: i16 = 30_000;
/// Any score beyond this is proved.
pub const PROVED: i16 = WIN - 100;
/// The next depth's score is first looked for within this distance of the last.
const ASPIRATION: i16 = 40;
/// A position is not searched if its guess is too good by this much, and by as much again for each move of depth.
const PRUNING_MARGIN: i16 = 50;

pub struct Search {
    /// How many more positions it may visit.
    allowance: u32,
    table: Table,
    history: History,
    network: &'static Network,
}

impl Search {
    pub fn within(allowance: u32) -> Self {
        let table = Table::for_positions(allowance);
        Self { allowance, table, history: History::new(), network: Network::get() }
    }

    /// The score of each of `moves`, looking `depth` moves ahead.
    pub fn scores(position: &Position, moves: &[Move], depth: i8) -> Vec<i16> {
        let mut search = Self { allowance: u32::MAX, ..Self::within(0) };
        let root = search.network.view(position);
        moves
            .iter()
            .filter_map(|&tried| search.score_at_root(&root, tried, depth, -WIN, WIN))
            .collect()
    }

    /// The best of `moves`, the first among equals, with its score at each depth that was finished.
    ///
    /// Depth 1 sees a win at once for either side, and is finished whatever the allowance.
    pub fn best(&mut self, position: &Position, mut moves: Vec<Move>) -> (Option<Move>, Vec<i16>) {
        let allowance = std::mem::replace(&mut self.allowance, u32::MAX);
        let root = self.network.view(position);
        let mut scores = Vec::new();
        for depth in 1..=i8::try_from(position.squares_left()).unwrap_or(i8::MAX) {
            let expected = scores.last().copied().filter(|_| depth > 3);
            let Some(score) = self.aspire(&root, &mut moves, depth, expected) else { break };
            scores.push(score);
            if score.abs() > PROVED {
                break;
            }
            self.allowance = self.allowance.min(allowance);
        }
        (moves.first().copied(), scores)
    }

    /// A narrow window is quicker, and is widened if the score lies outside it.
    fn aspire(
        &mut self,
        root: &View,
        moves: &mut [Move],
        depth: i8,
        expected: Option<i16>,
    ) -> Option<i16> {
        for width in [ASPIRATION, 4 * ASPIRATION, 16 * ASPIRATION] {
            let Some(expected) = expected else { break };
            let score =
                self.put_best_first(root, moves, depth, expected - width, expected + width)?;
            if score.abs_diff(expected) < width.unsigned_abs() {
                return Some(score);
            }
        }
        self.put_best_first(root, moves, depth, -WIN, WIN)
    }

    fn put_best_first(
        &mut self,
        root: &View,
        moves: &mut [Move],
        depth: i8,
        alpha: i16,
        beta: i16,
    ) -> Option<i16> {
        let mut best = alpha;
        for index in 0..moves.len() {
            let tried = moves[index];
            if index > 0 && self.score_at_root(root, tried, depth, best, best + 1)? <= best {
                continue;
            }
            let score = self.score_at_root(root, tried, depth, best, beta)?;
            if score > best {
                best = score;
                moves[..=index].rotate_right(1);
            }
            if best >= beta {
                break;
            }
        }
        Some(best)
    }

    fn score_at_root(
        &mut self,
        root: &View,
        tried: Move,
        depth: i8,
        alpha: i16,
        beta: i16,
    ) -> Option<i16> {
        let score = dispatch!(Level::new(), simd => self.score_after(simd, root, tried, depth - 1, -beta, -alpha));
        score.map(|score| -score)
    }

    /// For the player to move after `played`. It is exact between `alpha` and `beta`, and a bound outside. `None` once the allowance is spent.
    #[inline(always)]
    fn score_after(
        &mut self,
        simd: impl Simd,
        parent: &View,
        played: Move,
        depth: i8,
        alpha: i16,
        beta: i16,
    ) -> Option<i16> {
        self.allowance = self.allowance.checked_sub(1)?;
        let position = parent.position.after(played);
        let me = position.mover();
        let number = i16::from(position.played);
        if position.is_over() {
            return Some(position.winner().map_or(0, |_| number - WIN));
        }
        if position.threats(me) & position.playable != 0 {
            return Some(WIN - number - 1);
        }
        // A side that has no line left can hope only for a draw.
        let least = if position.can_win(1 - me) { -PROVED } else { 0 };
        let most = if position.can_win(me) { PROVED } else { 0 };
        if least == most || least == 0 && beta <= 0 || most == 0 && alpha >= 0 {
            return Some(0);
        }

        let glance = self.network.glance(parent, played, &position);
        let guess = self.network.score(simd, &position, &glance).clamp(least, most);
        let margin = PRUNING_MARGIN * (i16::from(depth) + 1);
        if depth <= 0 || beta.abs() < PROVED && guess >= beta.saturating_add(margin) {
            return Some(guess);
        }
        let view = self.network.complete(parent, played, &position, &glance);
        simd.vectorize(
            #[inline(always)]
            || self.try_moves(simd, &view, depth, alpha, beta),
        )
    }

    #[inline(always)]
    fn try_moves(
        &mut self,
        simd: impl Simd,
        view: &View,
        depth: i8,
        alpha: i16,
        beta: i16,
    ) -> Option<i16> {
        let position = &view.position;
        let key = table::key(position);
        let known = self.table.get(key);
        if let Some(score) = known.and_then(|known| known.settles(depth, alpha, beta)) {
            return Some(score);
        }

        let mut best = (-WIN, Move::default());
        for (index, tried) in self.history.moves(position, known.map(|it| it.best)).enumerate() {
            let floor = alpha.max(best.0);
            // A later move is searched less deeply and only against the best so far, and again in full if it beats that.
            let saving = i8::from(depth >= 2) * (i8::from(index >= 1) + i8::from(index >= 4));
            let full = (depth - 1, beta);
            let (mut deep, mut ceiling) =
                if index == 0 { full } else { (depth - 1 - saving, floor + 1) };
            let score = loop {
                let score = -self.score_after(simd, view, tried, deep, -ceiling, -floor)?;
                if score <= floor || deep == depth - 1 && (score >= beta || ceiling == beta) {
                    break score;
                }
                (deep, ceiling) = full;
            };
            if score > best.0 {
                best = (score, tried);
            }
            if score >= beta {
                self.history.reward(position, tried, depth);
                break;
            }
        }
        self.table.put(Entry::new(key, best, depth, alpha, beta));
        Some(best.0)
    }
}
