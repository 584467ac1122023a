//! How bunkers are built and worn away.

use super::Kind;
use super::actor::{Actor, Point};
use super::cast::Cast;
use super::grid::CELL;
use super::roles::Bunker;
use super::tuning::*;

/// The radius of the hole that a shot leaves.
const CRATER: i32 = 9;
/// From a bunker's centre to its furthest edge.
const EXTENT: Point = Point { x: 32, y: 16 };

/// Replaces whatever is left of the bunkers with new ones.
pub(super) fn build(cast: &mut Cast, height: i32, width: i32) {
    cast.remove_all(Kind::Bunker);
    for index in 0..BUNKERS {
        let x = width * (2 * index + 1) / (2 * BUNKERS);
        cast.add(Point { x, y: height - BUNKER_ALTITUDE }, Bunker::new());
    }
}

/// Follows a shot from row `from` to `to`, pixel by pixel so that no sliver is jumped over. If it
/// meets a bunker, digs a crater and returns the point of impact.
pub(super) fn absorb(cast: &mut Cast, from: i32, to: Point) -> Option<Point> {
    let length = (to.y - from).abs();
    let bunkers = cast.bunkers();
    let bunker = cast.list[bunkers].iter_mut().find(|bunker| near(bunker.at(), to, 0, length))?;
    let mut path = (0..=length).map(|step| Point { y: from + step * (to.y - from).signum(), ..to });
    let impact = path.find(|&point| erase(bunker.as_mut(), point))?;
    for (dx, dy) in cells(CRATER, CRATER) {
        let point = Point { x: impact.x + dx, y: impact.y + dy };
        // A chequered rim makes the hole look crumbled rather than drilled.
        let radius = CRATER - 2 * ((point.x / CELL + point.y / CELL) % 2);
        if dx * dx + dy * dy <= radius * radius {
            erase(bunker.as_mut(), point);
        }
    }
    Some(impact)
}

/// Wipes out whatever the aliens are flying through. `lowest` is the fleet's bottom row.
pub(super) fn trample(cast: &mut Cast, lowest: i32) {
    for bunker in cast.bunkers() {
        let centre = cast.list[bunker].at();
        if lowest + HALF_HEIGHT < centre.y - EXTENT.y {
            return;
        }
        for alien in cast.aliens() {
            let at = cast.list[alien].at();
            if near(centre, at, HALF_WIDTH, HALF_HEIGHT) {
                for (dx, dy) in cells(HALF_WIDTH, HALF_HEIGHT) {
                    erase(cast.list[bunker].as_mut(), Point { x: at.x + dx, y: at.y + dy });
                }
            }
        }
    }
}

/// Removes each bunker of which nothing is left.
pub(super) fn clear_ruins(cast: &mut Cast) {
    for index in cast.bunkers().rev() {
        if cast.list[index].grid().is_blank() {
            cast.remove(index);
        }
    }
}

fn near(bunker: Point, point: Point, across: i32, down: i32) -> bool {
    (point.x - bunker.x).abs() <= EXTENT.x + across && (point.y - bunker.y).abs() <= EXTENT.y + down
}

/// One offset for each cell of the art within a rectangle around the origin.
fn cells(across: i32, down: i32) -> impl Iterator<Item = (i32, i32)> {
    let span = |half: i32| (-half..=half).step_by(CELL as usize);
    span(down).flat_map(move |dy| span(across).map(move |dx| (dx, dy)))
}

fn erase(bunker: &mut dyn Actor, point: Point) -> bool {
    let at = bunker.at();
    let x = u32::try_from(point.x - at.x + EXTENT.x);
    let y = u32::try_from(point.y - at.y + EXTENT.y);
    let (Some(grid), Ok(x), Ok(y)) = (bunker.cover(), x, y) else { return false };
    grid.erase(x, y)
}
