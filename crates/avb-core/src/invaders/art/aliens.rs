//! The swarm: three kinds, each with its wings up and its wings down.

use crate::invaders::Grid;

/// The top row: a red hornet with a long sting.
pub static HORNET: [Grid; 2] = [
    Grid::drawn(
        17,
        b"\
        ....r.......r....\
        ss...r.....r...ss\
        sss..rrrrrrr..sss\
        ssssrwwrrrwwrssss\
        .sssrwkrrrkwrsss.\
        ..ss.rrrrrrr.ss..\
        ....s.ddddd.s....\
        ....r.rrrrr.r....\
        ...r.ooooooo.r...\
        ...r.rrrrrrr.r...\
        ......ooooo......\
        .......rrr.......\
        ........w........",
        &[
            &["s..r.r..s", "ssrrrrrss", ".srwrwrs.", "...ooo...", "...rrr...", "....w...."],
            &["s.rrr.s", "srwrwrs", "..ooo..", "...r..."],
            &["srrrs", ".ror.", "..r.."],
        ],
    ),
    Grid::drawn(
        17,
        b"\
        ......r...r......\
        ......r...r......\
        .....rrrrrrr.....\
        ....rwwrrrwwr....\
        ....rkwrrrwkr....\
        ..sssrrrrrrrsss..\
        sssss.ddddd.sssss\
        ssss..rrrrr..ssss\
        .ss..ooooooo..ss.\
        ....rrrrrrrrr....\
        ...r..ooooo..r...\
        .......rrr.......\
        ........w........",
        &[
            &["...r.r...", "..rrrrr..", ".srwrwrs.", "ss.ooo.ss", "s..rrr..s", "....w...."],
            &["..rrr..", ".rwrwr.", "s.ooo.s", "...r..."],
            &[".rrr.", "srors", "..r.."],
        ],
    ),
];

/// The middle rows: a violet moth with eyes on its wings.
pub static MOTH: [Grid; 2] = [
    Grid::drawn(
        17,
        b"\
        .....l.....l.....\
        pp....l...l....pp\
        pppp...lll...pppp\
        pllpp.wklkw.ppllp\
        plkppp.lll.pppklp\
        ppppppvlllvpppppp\
        .pppppvvvvvppppp.\
        ...pppvlllvppp...\
        ..vvvv.vvv.vvvv..\
        .vvlvv.lll.vvlvv.\
        .vvvv..vvv..vvvv.\
        ..vv....l....vv..\
        .................",
        &[
            &["p..l.l..p", "ppp.l.ppp", "plpplpplp", ".ppplppp.", ".vv.l.vv.", "vv.....vv"],
            &["pp.l.pp", "ppplppp", ".vvlvv.", "vv...vv"],
            &["pp.pp", ".plp.", "v...v"],
        ],
    ),
    Grid::drawn(
        17,
        b"\
        ....l.......l....\
        .....ll...ll.....\
        .......lll.......\
        ...pp.wklkw.pp...\
        ..pppp.lll.pppp..\
        .pllppvlllvppllp.\
        .plkppvvvvvppklp.\
        .pppppvlllvppppp.\
        ..ppvv.vvv.vvpp..\
        ...vvv.lll.vvv...\
        ...vlv.vvv.vlv...\
        ...vvv..l..vvv...\
        ....v.......v....",
        &[
            &["..l...l..", "...plp...", ".ppplppp.", "plpplpplp", ".pvvlvvp.", "..v...v.."],
            &["..plp..", "ppplppp", "ppvlvpp", "..v.v.."],
            &[".p.p.", "pplpp", ".v.v."],
        ],
    ),
];

/// The bottom rows: a round, striped bumblebee.
pub static BUMBLEBEE: [Grid; 2] = [
    Grid::drawn(
        17,
        b"\
        .....y.....y.....\
        .ss...y...y...ss.\
        ssss.yyyyyyy.ssss\
        ssssywwyyywwyssss\
        .sssywkyyykwysss.\
        ..syyyyyyyyyyys..\
        ...bbbbbbbbbbb...\
        ..yyyyyyyyyyyyy..\
        ..yyyyyyyyyyyyy..\
        ...bbbbbbbbbbb...\
        ..y.yyyyyyyyy.y..\
        .y....yyyyy....y.\
        ........w........",
        &[
            &["ss.y.y.ss", "ssyyyyyss", ".yykykyy.", ".bbbbbbb.", ".yyyyyyy.", "...yyy..."],
            &["s.yyy.s", "sykykys", ".bbbbb.", "..yyy.."],
            &["syyys", ".bbb.", ".yyy."],
        ],
    ),
    Grid::drawn(
        17,
        b"\
        ......y...y......\
        ......y...y......\
        .....yyyyyyy.....\
        ....ywwyyywwy....\
        ....ykwyyywky....\
        sssyyyyyyyyyyysss\
        sssbbbbbbbbbbbsss\
        .syyyyyyyyyyyyys.\
        ..yyyyyyyyyyyyy..\
        ...bbbbbbbbbbb...\
        ....yyyyyyyyy....\
        ...y..yyyyy..y...\
        ...y....w....y...",
        &[
            &["...y.y...", "..yyyyy..", "syykykyys", "sbbbbbbbs", ".yyyyyyy.", "...yyy..."],
            &["..yyy..", ".ykyky.", "sbbbbbs", "..yyy.."],
            &[".yyy.", "sbbbs", ".yyy."],
        ],
    ),
];
