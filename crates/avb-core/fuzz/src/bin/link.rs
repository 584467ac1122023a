//! The game of a link that opens is shared as a link to the same game.
#![no_main]

use avb_core::Session;
use avb_core::campaign::Expedition;
use avb_core::front::{Link, Share};
use avb_fuzz::{ROSTER, check, profile, seeds};
use libfuzzer_sys::fuzz_target;

fuzz_target!(init: seeds::plant(links), |address: &str| follow(address));

fn links() -> Vec<String> {
    let released = seeds::files(&["tests/released"], "links.txt").concat();
    let released = released.lines().filter_map(|line| line.split('\t').next());
    let others = ["/?a=b&daily", "#week=2026-W53", "#expedition=12&rank=2&colony=raft"];
    released.chain(others).map(str::to_owned).collect()
}

fn follow(address: &str) {
    let parse = |link: &str| Link::parse(link, &ROSTER).expect("a shared link opens").unwrap();
    match Link::parse(address, &ROSTER) {
        Ok(None) => {}
        Ok(Some(Link::Level { level, seed, timer })) => {
            let mut session = Session::new(&level, seed.unwrap_or(7));
            session.set_timer(timer.or(level.timer()));
            let Some(shared) = Share::of(&session, &mut profile()) else { return };
            let Link::Level { level: same, seed, timer } = parse(&shared.link) else { return };
            assert!(same == level && seed == Some(session.seed()));
            assert_eq!(timer.or(same.timer()), session.timer());
        }
        Ok(Some(link @ Link::Daily(Some(daily)))) => {
            assert_eq!(parse(&Share::of(&daily.session(), &mut profile()).unwrap().link), link);
        }
        Ok(Some(link @ Link::Expedition(seed, rank, colony))) => {
            let run = Expedition::of_colony(colony, seed, rank, &ROSTER);
            assert_eq!(parse(&Link::of_run(&run)), link);
        }
        Ok(Some(link)) => {
            if let Link::Week(Some(week)) = link {
                assert_eq!(parse(&format!("#week={week}")), link);
            }
            assert!(profile().follow(address).is_some());
        }
        Err(cause) => check::refusal(cause),
    }
}
