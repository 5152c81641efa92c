//! A setting's value, without what env files, editors and control panels put around it.

use std::ffi::OsStr;

use clap::builder::{StringValueParser, TypedValueParser};

const QUOTES: [(char, char); 5] = [('"', '"'), ('\'', '\''), ('`', '`'), ('“', '”'), ('‘', '’')];

/// Without surrounding spaces, invisible marks, line ends and quotes.
pub fn unwrapped(mut text: &str) -> &str {
    loop {
        text = text.trim_matches(|c: char| {
            c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}')
        });
        match QUOTES.iter().find_map(|&(open, close)| text.strip_prefix(open)?.strip_suffix(close))
        {
            Some(inside) => text = inside,
            None => return text,
        }
    }
}

/// Without a comment too, which Docker's `--env-file` and systemd leave in the value.
pub fn plain(text: &str) -> &str {
    let text = unwrapped(text);
    let comment = [" #", "\t#"].iter().filter_map(|start| text.find(start)).min();
    comment.and_then(|at| text.get(..at)).map_or(text, unwrapped)
}

/// Compose's `${X:-}` gives an empty value for one that is not set.
pub fn is_blank(value: &OsStr) -> bool {
    value.to_str().is_some_and(|text| plain(text).is_empty())
}

/// A parser that is given the plain value.
pub fn plainly<T, E>(parse: fn(&str) -> Result<T, E>) -> impl TypedValueParser<Value = T>
where
    T: Clone + Send + Sync + 'static,
    E: Into<Box<dyn std::error::Error + Send + Sync>> + 'static,
{
    StringValueParser::new().try_map(move |text| parse(plain(&text)))
}
