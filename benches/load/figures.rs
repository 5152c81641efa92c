//! Arithmetic and printing.

#![expect(clippy::cast_precision_loss, reason = "the figures have three digits")]

use std::time::Duration;

pub fn print(label: &str, value: f64, unit: &str) {
    let decimals = if value < 10.0 { 2 } else { usize::from(value < 100.0) };
    println!("  {label:<58}{value:>10.decimals$} {unit}");
}

/// The median of several runs, with their range.
pub fn print_runs(label: &str, values: impl Iterator<Item = f64>, unit: &str) {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    if let (Some(low), Some(high)) = (values.first(), values.last()) {
        print(label, percentile(&values, 50), &format!("{unit} ({low:.2} to {high:.2})"));
    }
}

pub fn percentile(values: &[f64], percent: usize) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted.get(sorted.len() * percent / 100).or(sorted.last()).copied().unwrap_or(f64::NAN)
}

pub fn per(total: f64, count: usize) -> f64 {
    total / count as f64
}

pub fn milliseconds(duration: Duration) -> f64 {
    duration.as_secs_f64() * 1000.0
}
