//! 95% intervals.

const Z: f64 = 1.96;

/// An estimate, and the interval around it.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub struct Interval {
    pub mean: f64,
    pub low: f64,
    pub high: f64,
}

impl Interval {
    /// Wilson's interval for a share, which stays honest near 0 and 1.
    pub fn of_share(count: u64, games: u64) -> Self {
        let (count, games) = (count as f64, games as f64);
        let centre = (count + Z * Z / 2.0) / (games + Z * Z);
        let margin = Z * (count * (games - count) / games + Z * Z / 4.0).sqrt() / (games + Z * Z);
        Self::around(count / games, centre, margin).within(0.0, 1.0)
    }

    /// Agresti and Min's interval for the difference of two shares in paired games, from the games
    /// that only the first won and those that only the second won.
    pub fn of_paired_shares(first: u64, second: u64, games: u64) -> Self {
        let (lead, split) = (first as f64 - second as f64, (first + second) as f64 + 1.0);
        let padded = games as f64 + 2.0;
        let margin = Z * (split - lead * lead / padded).sqrt() / padded;
        Self::around(lead / games as f64, lead / padded, margin).within(-1.0, 1.0)
    }

    /// Student's interval for the mean of values, each with how often it came. One value alone
    /// gives an endless interval.
    pub fn of_mean(values: impl Iterator<Item = (f64, u64)> + Clone) -> Self {
        let sum = |term: &dyn Fn(f64) -> f64| -> f64 {
            values.clone().map(|(value, times)| term(value) * times as f64).sum()
        };
        let count = sum(&|_| 1.0);
        let mean = sum(&|value| value) / count;
        let variance = sum(&|value| (value - mean).powi(2)) / (count - 1.0);
        let margin = student(count - 1.0) * (variance / count).sqrt();
        Self::around(mean, mean, if count > 1.0 { margin } else { f64::INFINITY })
    }

    /// The mean of values from 0 to `most`, and its interval: `1.06 ± 0.07`, or both ends where one
    /// is cut to what is possible. One value alone has no interval to tell.
    pub fn told(self, most: f64) -> String {
        let (mean, cut) = (self.mean, self.within(0.0, most));
        match self.high - mean {
            f64::INFINITY => format!("{mean:.2}"),
            margin if cut == self => format!("{mean:.2} ± {margin:.2}"),
            _ => format!("{mean:.2} ({:.2} to {:.2})", cut.low, cut.high),
        }
    }

    /// Cut to what is possible.
    pub fn within(self, least: f64, most: f64) -> Self {
        Self { low: self.low.max(least), high: self.high.min(most), ..self }
    }

    fn around(mean: f64, centre: f64, margin: f64) -> Self {
        Self { mean, low: centre - margin, high: centre + margin }
    }
}

/// The 97.5% point of Student's distribution: from the table, and then by Fisher's series.
fn student(freedom: f64) -> f64 {
    let series = Z + 2.3723 / freedom + 2.8226 / freedom.powi(2) + 2.5558 / freedom.powi(3);
    [f64::INFINITY, 12.706, 4.303, 3.182].get(freedom as usize).copied().unwrap_or(series)
}

#[test]
fn the_intervals_match_worked_values() {
    let rounded = |it: Interval| [it.low, it.high].map(|end| (end * 1e3).round());
    assert_eq!(rounded(Interval::of_share(50, 100)), [404.0, 596.0]);
    assert_eq!(rounded(Interval::of_share(0, 10)), [0.0, 278.0]);
    // 10/102 ± 1.96 √(21 − 100/102) / 102
    assert_eq!(rounded(Interval::of_paired_shares(15, 5, 100)), [12.0, 184.0]);
    // 1 ± 2.262 √(10/9) / √10
    assert_eq!(rounded(Interval::of_mean([(0.0, 5), (2.0, 5)].into_iter())), [246.0, 1754.0]);
    assert_eq!(rounded(Interval::of_mean([(2.0, 1)].into_iter()).within(0.0, 5.0)), [0.0, 5000.0]);
}

#[test]
fn a_margin_is_told_only_where_it_is_possible() {
    let told = |values: &[(f64, u64)]| Interval::of_mean(values.iter().copied()).told(5.0);
    assert_eq!(told(&[(2.0, 1)]), "2.00");
    assert_eq!(told(&[(0.0, 1), (4.0, 1)]), "2.00 (0.00 to 5.00)");
    assert_eq!(told(&[(0.0, 5), (2.0, 5)]), "1.00 ± 0.75");
}
