//! A mean, with its 95% interval.

use std::fmt::{self, Display, Formatter};

/// Independent measurements of a win chance. It displays in points, hundredths of a win, to the
/// precision that is asked for.
#[derive(Clone, Debug, Default)]
pub struct Tally(Vec<f64>);

impl Tally {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len().max(1) as f64
    }

    /// Half the width of the interval.
    fn margin(&self) -> f64 {
        let (mean, count) = (self.mean(), self.0.len() as f64);
        let squares: f64 = self.0.iter().map(|value| (value - mean).powi(2)).sum();
        1.96 * (squares / (count - 1.0) / count).sqrt()
    }
}

impl FromIterator<f32> for Tally {
    fn from_iter<I: IntoIterator<Item = f32>>(values: I) -> Tally {
        Tally(values.into_iter().map(f64::from).collect())
    }
}

impl Display for Tally {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let places = f.precision().unwrap_or(4);
        write!(f, "{:.places$}", 100.0 * self.mean())?;
        if self.count() > 1 {
            write!(f, " ± {:.places$}", 100.0 * self.margin())?;
        }
        Ok(())
    }
}
