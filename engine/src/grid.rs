//! Sets of the nine places in a grid, as bits: squares in a small board, or boards in the large one.

pub const ALL: u16 = 0b1_1111_1111;

pub const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// For each set, the places that would give it a line. All of them, if it has one already.
static COMPLETING: [u16; 512] = {
    let mut table = [0; 512];
    let mut index = 0;
    while index < 512 * 8 {
        let set = index / 8;
        let [a, b, c] = LINES[index % 8];
        #[allow(clippy::cast_possible_truncation, reason = "it has nine bits")]
        let missing = ((1 << a | 1 << b | 1 << c) & !set) as u16;
        table[set] |= match missing.count_ones() {
            0 => ALL,
            1 => missing,
            _ => 0,
        };
        index += 1;
    }
    table
};

/// For each set, those of its members that are in a line within it.
static IN_LINES: [u16; 512] = {
    let mut table = [0; 512];
    let mut index = 0;
    while index < 512 * 8 {
        let [a, b, c] = LINES[index % 8];
        let line: u16 = 1 << a | 1 << b | 1 << c;
        if (index / 8) & line as usize == line as usize {
            table[index / 8] |= line;
        }
        index += 1;
    }
    table
};

pub fn in_lines(set: u16) -> u16 {
    IN_LINES[usize::from(set & ALL)]
}

pub fn completing(set: u16) -> u16 {
    COMPLETING[usize::from(set & ALL)]
}

pub fn has_line(set: u16) -> bool {
    completing(set) == ALL
}

/// The members of a set, in ascending order.
pub fn places(mut set: u16) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let place = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(place)
    })
}
