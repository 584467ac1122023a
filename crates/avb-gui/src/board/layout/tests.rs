use avb_core::{Colony, Level, Roster};

use super::*;

const PLAY: Use = Use::Play { timed: false, gifts: true };

#[test]
fn no_part_overlaps_another_or_leaves_the_window() {
    let desktops = [(800, 600), (1280, 720), (800, 1400), (3440, 900), (3840, 2160)];
    let phones = [(390, 844), (360, 640), (844, 390), (700, 340)];
    let timed = Use::Play { timed: true, gifts: false };
    let colony = Colony::new(&Level::standard(), 0);
    for (width, height) in desktops.into_iter().chain(phones) {
        let canvas = Canvas::new(vec2(width as f32, height as f32));
        for purpose in [PLAY, timed, Use::Replay, Use::Review, Use::Sheet { timed: false }] {
            let Parts {
                larder,
                turn,
                queens,
                wave,
                swarm,
                gifts,
                menu,
                side,
                room,
                fuse,
                strip,
                bar,
            } = Layout::new(&canvas, colony.board(), purpose).parts;
            let all =
                [larder, turn, queens, wave, swarm, gifts, menu, side, room, fuse, strip, bar];
            let parts =
                Vec::from_iter(all.iter().filter(|it| it.h > 0.0).map(|it| it.inset(0.1, 0.1)));
            for (index, part) in parts.iter().enumerate() {
                assert_eq!(canvas.bounds().combine_with(*part), canvas.bounds());
                assert!(!parts[..index].iter().any(|other| other.overlaps(part)), "{parts:?}");
            }
        }
    }
}

#[test]
fn a_finger_can_hit_every_place_of_five_rows_by_ten() {
    let map = format!("map = '''\n{0}{0}.........@\n{0}{0}'''", "..........\n");
    let colony = Colony::new(&Level::from_toml(&map, &Roster::new()).unwrap(), 0);
    for phone in [vec2(390.0, 844.0), vec2(390.0, 664.0), vec2(844.0, 390.0), vec2(750.0, 340.0)] {
        let unit = Layout::new(&Canvas::new(phone), colony.board(), PLAY).grid.unit();
        assert!(unit >= TARGET, "{unit} in {phone}");
    }
}
