//! A mean with its 95% interval, and percentiles.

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

/// The least of the values that is no less than so many in a hundred of them.
pub fn percentile<T: Copy + Default + Ord>(values: &[T], percent: usize) -> T {
    let mut sorted = values.to_vec();
    sorted.sort();
    let place = (sorted.len() * percent).div_ceil(100).saturating_sub(1);
    sorted.get(place).copied().unwrap_or_default()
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
