//! Everything that is not part of the fleet.

use crate::invaders::Grid;

/// An ant with a leaf ready to throw.
pub static SHIP: Grid = Grid::drawn(
    17,
    b"\
    .....a..g..a.....\
    ......a.g.a......\
    ......aaaaa......\
    .....awkakwa.....\
    ..a...aaaaa...a..\
    ...aa..eee..aa...\
    .....aaaaaaa.....\
    .aaaa.aaaaa.aaaa.\
    a.....eeeee.....a\
    ...aaaaaaaaaaa...\
    ..a.aaaaaaaaa.a..\
    .a..aaaaaaaaa..a.\
    .a...eeeeeee...a.",
    &[
        &["...aga...", "...aaa...", ".a..a..a.", "..aaaaa..", ".aaaaaaa.", "a.aaaaa.a"],
        &["...g...", "a.aaa.a", ".aaaaa.", "a.aaa.a"],
        &["..g..", "aaaaa", "a.a.a"],
    ],
);

/// The ship as it blinks after a hit.
pub static SHAKEN_SHIP: Grid = Grid::drawn(
    17,
    b"\
    .....w..w..w.....\
    ......w.w.w......\
    ......wwwww......\
    .....wwkwkww.....\
    ..w...wwwww...w..\
    ...ww..sss..ww...\
    .....wwwwwww.....\
    .wwww.wwwww.wwww.\
    w.....sssss.....w\
    ...wwwwwwwwwww...\
    ..w.wwwwwwwww.w..\
    .w..wwwwwwwww..w.\
    .w...sssssss...w.",
    &[
        &["...www...", "...www...", ".w..w..w.", "..wwwww..", ".wwwwwww.", "w.wwwww.w"],
        &["...w...", "w.www.w", ".wwwww.", "w.www.w"],
        &["..w..", "wwwww", "w.w.w"],
    ],
);

/// A thrown leaf.
pub static BULLET: Grid = Grid::drawn(
    3,
    b"\
    .w.\
    ggg\
    ggg\
    ggg\
    .g.\
    .g.",
    &[],
);

/// A falling sting, which wriggles.
pub static BOMB: [Grid; 2] = [
    Grid::drawn(
        3,
        b"\
        oo.\
        .oo\
        oo.\
        www\
        www\
        .w.",
        &[],
    ),
    Grid::drawn(
        3,
        b"\
        .oo\
        oo.\
        .oo\
        www\
        www\
        .w.",
        &[],
    ),
];

/// The bonus flyer, facing right and facing left.
pub static DRAGONFLY: [Grid; 2] = [
    Grid::drawn(
        22,
        b"\
        ..........sss..sss....\
        .........ssss.ssss....\
        ..........sss.sss..cc.\
        ...........ss.ss..cwkc\
        ctctctctctcccccccccccc\
        ...........ss.ss..cwkc\
        ..........sss.sss..cc.\
        .........ssss.ssss....\
        ..........sss..sss....",
        &[
            &[".....ss.s..", "......s.s.c", "ctctccccccw", "......s.s.c", ".....ss.s.."],
            &["...s.s.", "ctccccw", "...s.s."],
            &["..s.s.", "tccccw"],
        ],
    ),
    Grid::drawn(
        22,
        b"\
        ....sss..sss..........\
        ....ssss.ssss.........\
        .cc..sss.sss..........\
        ckwc..ss.ss...........\
        cccccccccccctctctctctc\
        ckwc..ss.ss...........\
        .cc..sss.sss..........\
        ....ssss.ssss.........\
        ....sss..sss..........",
        &[
            &["..s.ss.....", "c.s.s......", "wcccccctctc", "c.s.s......", "..s.ss....."],
            &[".s.s...", "wcccctc", ".s.s..."],
            &[".s.s..", "wcccct"],
        ],
    ),
];

/// A bunker before its first hit.
pub static ANTHILL: Grid = Grid::drawn(
    32,
    b"\
    ............mmmmmmmm............\
    .........mmmnnnnnnnnmmm.........\
    .......mmnnnnnnnnnnnnnnmm.......\
    ......mnnnnnunnnnnnunnnnnm......\
    .....mnnunnnnnnnnnnnnnnunnm.....\
    ....mnnnnnnnnnunnunnnnnnnnnm....\
    ...mnnnnnnunnnnnnnnnnunnnnnnm...\
    ..mnnunnnnnnnnnnnnnnnnnnnnunnm..\
    ..nnnnnnnnnnunnnnnnunnnnnnnnnn..\
    .mnnnnnnunnnnnnnnnnnnnnunnnnnnm.\
    .nnnunnnnnnnnuuuuuunnnnnnnnunnn.\
    mnnnnnnnnnnnu......unnnnnnnnnnnm\
    nnnnnnunnnnu........unnnnunnnnnn\
    nnunnnnnnnnu........unnnnnnnnunn\
    nnnnnnnnunnu........unnunnnnnnnn\
    uuuuuuuuuuuu........uuuuuuuuuuuu",
    &[],
);
