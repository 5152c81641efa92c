//! The control characters with which the build packs a language into one text.
//!
//! Every device downloads every language, and a text compresses far better than a table does.
//! It is then compressed with `PPMd`, which takes a quarter less than gzip.
//! A number follows its code as the character with that value.

pub const PPMD_ORDER: u32 = 16;
pub const PPMD_MEMORY: u32 = 2 << 20;

/// Ends a message, an arm's key and an arm.
pub const END: char = '\n';
/// With the variable's number.
pub const VARIABLE: char = '\x01';
/// With the number of the variable that it leads to.
pub const LINK: char = '\x02';
/// With the other message's number.
pub const REFERENCE: char = '\x03';
/// With the variable's number, then keys and arms as far as an [`END`]. The default comes last.
pub const SELECT: char = '\x04';

/// A count's plural category is packed as its place here.
pub const CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
