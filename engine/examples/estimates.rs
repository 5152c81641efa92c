//! Measures the review's estimate on the lines that `endings` wrote: `estimates < FILE`.
//!
//! It uses only what every version of the engine has, so that it can be copied into an older one.

use tictactoe_engine::{Assessment, Move, Position};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (mut count, mut sum, mut squares) = (0.0, 0.0, 0.0);
    let start = std::time::Instant::now();
    for line in std::io::stdin().lines() {
        let line = line?;
        let mut words = line.split(' ');
        let truth: f64 = words.next().unwrap_or_default().parse()?;
        let mut position = Position::EMPTY;
        for word in words {
            let number: usize = word.parse()?;
            position = position.after(Move::new(number / 10 + 8, number % 10 + 8));
        }
        let error = (f64::from(Assessment::of(&position).percent) / 100.0 - truth).powi(2);
        (count, sum, squares) = (count + 1.0, sum + error, squares + error * error);
    }
    let mean = sum / count;
    let margin = 1.96 * ((squares / count - mean * mean) / count).sqrt();
    let milliseconds = 1000.0 * start.elapsed().as_secs_f64() / count;
    println!(
        "squared error {mean:.4} ± {margin:.4} over {count} endings, at {milliseconds:.2} ms each"
    );
    Ok(())
}
