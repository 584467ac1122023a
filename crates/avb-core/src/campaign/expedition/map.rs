//! The map of a region, ready to be shown.

use super::site::Site;
use super::{BATTLES_IN_A_REGION, Expedition, OfferKind, Phase, Prize};
use crate::Species;
use crate::text::printable;

/// One site on the [map](Expedition::map).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Waypoint {
    /// Its name.
    pub name: String,
    /// A battle, a fierce one or a boss.
    pub kind: OfferKind,
    /// The kind of reward that it has most of. The last battle has none.
    pub prize: Option<Prize>,
    /// The nectar that its goal pays.
    pub nectar: u32,
    /// Whether a market lies just past it.
    pub market: bool,
    /// Its boss.
    pub boss: Option<Species>,
    /// The sites of the region's next battle that it leads to, by index.
    pub next: Vec<usize>,
    /// Whether the colony has been there, or can still come.
    pub access: Access,
}

/// Where a [`Waypoint`] lies for the colony.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Access {
    /// It went there.
    Taken,
    /// The [offer](Expedition::offers) at this index leads there.
    Open(usize),
    /// A path still leads there.
    Ahead,
    /// No path does.
    Missed,
}

impl Expedition {
    /// For each battle of the region that the colony is in, its sites from top to bottom.
    ///
    /// ```
    /// use avb_core::Roster;
    /// use avb_core::campaign::{Access, Expedition};
    ///
    /// let mut run = Expedition::new(7, 0, &Roster::new());
    /// let Access::Open(offer) = run.map()[0][1].access else { panic!("every first site is open") };
    /// run.pick(offer)?;
    /// assert_eq!(run.map()[0][1].access, Access::Taken);
    /// # Ok::<(), avb_core::campaign::PickError>(())
    /// ```
    pub fn map(&self) -> Vec<Vec<Waypoint>> {
        let (begun, is_choosing) = (self.battles.len(), self.phase() == Phase::Route);
        let here = if is_choosing { begun } else { begun.saturating_sub(1) };
        let first = here - here % BATTLES_IN_A_REGION;
        let stages = first..self.length().min(first + BATTLES_IN_A_REGION);
        let mut within_reach = self.open_sites();
        let column = |stage: usize| {
            let sites = &self.state.plan.stages[stage];
            let access = |index| match within_reach.iter().position(|&it| it == index) {
                _ if self.state.legs.get(stage).is_some_and(|leg| leg.site == index) => {
                    Access::Taken
                }
                Some(offer) if stage == begun && is_choosing => Access::Open(offer),
                Some(_) if stage >= begun && !self.is_over() => Access::Ahead,
                _ => Access::Missed,
            };
            let waypoint = |(index, site)| self.waypoint(stage, site, access(index));
            let column = Vec::from_iter(sites.iter().enumerate().map(waypoint));
            if stage >= begun {
                within_reach =
                    within_reach.iter().flat_map(|&it| column[it].next.clone()).collect();
            }
            column
        };
        stages.map(column).collect()
    }

    fn waypoint(&self, stage: usize, site: &Site, access: Access) -> Waypoint {
        let ends_region = (stage + 1).is_multiple_of(BATTLES_IN_A_REGION);
        Waypoint {
            name: printable(&site.level.name),
            kind: site.kind(),
            prize: site
                .prize
                .or(site.boss.as_ref().map(|_| site.prize()))
                .filter(|_| stage + 1 < self.length()),
            nectar: site.nectar,
            market: site.market,
            boss: site.boss.as_deref().and_then(|key| self.roster.find(key)).cloned(),
            next: if ends_region { Vec::new() } else { self.paths(stage + 1, &site.next) },
            access,
        }
    }

    /// The indices of the next battle's sites that the last one leads to.
    pub(super) fn open_sites(&self) -> Vec<usize> {
        let stage = self.battles.len();
        self.paths(stage, stage.checked_sub(1).map_or(&[], |last| &self.site(last).next))
    }

    fn paths(&self, to_stage: usize, next: &[usize]) -> Vec<usize> {
        let all = 0..self.state.plan.stages.get(to_stage).map_or(0, Vec::len);
        all.filter(|index| next.is_empty() || next.contains(index)).collect()
    }
}

impl Waypoint {
    /// What it is and what it pays, as in `fierce battle for traits` or `battle for ants, then a market`.
    pub fn summary(&self) -> String {
        let what = self.boss.as_ref().map_or(self.kind.label(), Species::name).to_lowercase();
        let prize = self.prize.map(|prize| format!(" for {}", prize.label())).unwrap_or_default();
        let market = if self.market { ", then a market" } else { "" };
        format!("{what}{prize}{market}")
    }
}
