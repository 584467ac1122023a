//! A four-sided piece of a texture, at its place in the window.

use crate::paint::{Color, Rect, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corner {
    /// In pixels.
    pub at: Vec2,
    /// In the texture, from 0 to 1.
    pub uv: Vec2,
}

/// It is drawn as two triangles that meet between its first corner and its third.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quad {
    pub corners: [Corner; 4],
    pub tint: [u8; 4],
}

impl Quad {
    pub fn new(positions: [Vec2; 4], source: [Vec2; 4], tint: Color) -> Self {
        let corners = [0, 1, 2, 3].map(|nth| Corner { at: positions[nth], uv: source[nth] });
        Self { corners, tint: tint.into() }
    }

    /// The least and the greatest of its coordinates.
    pub fn bounds(&self) -> (Vec2, Vec2) {
        let [a, b, c, d] = &self.corners;
        (a.at.min(b.at).min(c.at.min(d.at)), a.at.max(b.at).max(c.at.max(d.at)))
    }

    /// Stands for all that decides its pixels.
    pub fn fingerprint(&self) -> u64 {
        let bits = |it: Vec2| u64::from(it.x.to_bits()) << 32 | u64::from(it.y.to_bits());
        let add = |sum, corner: &Corner| mix(mix(sum, bits(corner.at)), bits(corner.uv));
        self.corners.iter().fold(mix(0, u32::from_ne_bytes(self.tint).into()), add)
    }

    /// Adds to `pieces` what lies within `rect`.
    pub fn cut_to(&self, rect: Rect, pieces: &mut Vec<Self>) {
        let ((low, high), near, far) = (self.bounds(), rect.point(), rect.point() + rect.size());
        if low.cmpge(far).any() || high.cmple(near).any() {
            return;
        }
        if low.cmpge(near).all() && high.cmple(far).all() {
            return pieces.push(*self);
        }
        let [a, b, c, d] = self.corners;
        for triangle in [[a, b, c], [a, c, d]] {
            let left = trim(&triangle, |at| at.x - near.x);
            let right = trim(&left, |at| far.x - at.x);
            let top = trim(&right, |at| at.y - near.y);
            let outline = trim(&top, |at| far.y - at.y);
            let last = outline.len().saturating_sub(1);
            for nth in (1..last).step_by(2) {
                let corners = [0, nth, nth + 1, (nth + 2).min(last)].map(|index| outline[index]);
                pieces.push(Self { corners, tint: self.tint });
            }
        }
    }
}

/// The part of a convex `outline` that lies at a `depth` of 0 or more beyond a line.
fn trim(outline: &[Corner], depth: impl Fn(Vec2) -> f32) -> Vec<Corner> {
    let mut kept = Vec::with_capacity(outline.len() + 1);
    for (&from, &to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
        let is_kept = depth(from.at) >= 0.0;
        kept.extend(is_kept.then_some(from));
        if is_kept != (depth(to.at) >= 0.0) {
            // Always from the inside, so that two triangles cut the side that they share alike.
            let (inner, outer) = if is_kept { (from, to) } else { (to, from) };
            let share = depth(inner.at) / (depth(inner.at) - depth(outer.at));
            let (at, uv) = (inner.at.lerp(outer.at, share), inner.uv.lerp(outer.uv, share));
            kept.push(Corner { at, uv });
        }
    }
    kept
}

/// A hash of `sum` and then `next`. The standard one would cost more than the rest of a frame.
pub fn mix(sum: u64, next: u64) -> u64 {
    const ODD_AND_IRREGULAR: u64 = 0x9e37_79b9_7f4a_7c15;
    let product = (sum ^ next).wrapping_add(1).wrapping_mul(ODD_AND_IRREGULAR);
    product ^ product >> 32
}

/// Clockwise from the top left.
pub fn corners(rect: Rect) -> [Vec2; 4] {
    let (right, bottom) = (rect.right(), rect.bottom());
    [rect.point(), vec2(right, rect.y), vec2(right, bottom), vec2(rect.x, bottom)]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paint::theme::WHITE;

    fn area(quad: &Quad) -> f32 {
        let [a, b, c, d] = quad.corners.map(|corner| corner.at);
        (c - a).perp_dot(d - b).abs() / 2.0
    }

    #[test]
    fn the_pieces_of_a_turned_quad_add_up_to_it_and_show_the_same_picture() {
        let unit = corners(Rect::new(0.0, 0.0, 1.0, 1.0));
        for turn in (0..20).map(|step| Vec2::from_angle(step as f32 * 0.33)) {
            let place = |uv: Vec2| turn.rotate((uv - 0.5) * vec2(60.0, 30.0)) + vec2(47.0, 52.0);
            let (quad, mut total) = (Quad::new(unit.map(place), unit, WHITE), 0.0);
            for cell in 0..25 {
                let rect = Rect::new((cell % 5 * 20) as f32, (cell / 5 * 20) as f32, 20.0, 20.0);
                let mut pieces = Vec::new();
                quad.cut_to(rect, &mut pieces);
                total += pieces.iter().map(area).sum::<f32>();
                for Corner { at, uv } in pieces.iter().flat_map(|piece| piece.corners) {
                    assert!((at - rect.center()).abs().max_element() < 10.001, "{at} in {rect:?}");
                    assert!(at.distance(place(uv)) < 0.001, "{at} shows {uv}");
                }
            }
            assert!((total - 1800.0).abs() < 0.1, "{total}");
        }
    }
}
