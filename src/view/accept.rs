//! Reading the headers in which a client weighs what it would take.

use std::cmp::Reverse;

use super::{Format, Wants};

const FULL_WEIGHT: u16 = 1000;

/// Each choice with its weight in thousandths. Zero means "not this".
pub fn weighted(header: &str) -> impl Iterator<Item = (&str, u16)> {
    header.split(',').map(|item| {
        let mut parts = item.split(';').map(str::trim);
        let choice = parts.next().unwrap_or_default();
        let weight =
            parts.find_map(|part| part.strip_prefix(['q', 'Q'])?.trim_start().strip_prefix('='));
        (choice, weight.and_then(thousandths).unwrap_or(FULL_WEIGHT))
    })
}

fn thousandths(weight: &str) -> Option<u16> {
    let (whole, fraction) = weight.trim().split_once('.').unwrap_or((weight.trim(), ""));
    format!("{whole}{fraction:0<3.3}").parse().ok()
}

impl Wants {
    /// The heaviest in an `Accept` header. Of equals, one that is named wins, then the first.
    pub fn accepting(accept: &str) -> Self {
        const KNOWN: [(Wants, &[&str]); 3] = [
            (Wants::Page, &["text/html", "text/*", "*/*"]),
            (Wants::JSON, &["application/json", "application/*", "*/*"]),
            (Wants::Data(Format::Html), &["text/x-room"]),
        ];
        let merit = |names: &[&str]| {
            names.iter().enumerate().find_map(|(vagueness, name)| {
                let (place, (_, weight)) = weighted(accept)
                    .enumerate()
                    .find(|(_, (media, _))| media.eq_ignore_ascii_case(name))?;
                Some((Reverse(weight), vagueness, place))
            })
        };
        let offers = KNOWN.iter().filter_map(|&(wants, names)| Some((merit(names)?, wants)));
        let best =
            offers.filter(|((Reverse(weight), ..), _)| *weight > 0).min_by_key(|&(merit, _)| merit);
        best.map_or(Self::Page, |(_, wants)| wants)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_heaviest_wins_and_zero_is_a_refusal() {
        for (accept, is_json) in [
            ("", false),
            ("*/*", false),
            ("application/json", true),
            ("*/*, application/json", true),
            ("application/json, text/plain, */*", true),
            ("text/html, application/json", false),
            ("Application/JSON, text/html", true),
            ("application/json;q=0, text/html", false),
            ("application/json;q=0.000", false),
            ("text/html;q=.5, application/json; charset=utf-8; Q=0.51", true),
            ("text/html;q=0, */*", true),
            ("application/json;q=high", true),
        ] {
            assert_eq!(Wants::accepting(accept) == Wants::JSON, is_json, "{accept}");
        }
    }
}
