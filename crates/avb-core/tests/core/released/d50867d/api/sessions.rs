//! Sessions and their loading.

use avb_core::text::Input;
use avb_core::{
    Board, Command, Event, Level, Loading, Outcome, Place, Refusal, Roster, SaveError, SaveSummary,
    Session,
};

#[test]
fn signatures_and_traits() {
    signatures! {
        Input::Dismiss => fn(Place) -> Input;
        Loading::new => fn(&str, &Roster) -> Result<Loading, SaveError>;
        Loading::advance => fn(&mut Loading) -> bool;
        Loading::progress => fn(&Loading) -> f32;
        Loading::finish => fn(Loading) -> Session;
        SaveSummary::from_json => fn(&str, &Roster) -> Result<SaveSummary, SaveError>;
        SaveSummary::level => fn(&SaveSummary) -> &Level;
        SaveSummary::seed => fn(&SaveSummary) -> u64;
        SaveSummary::is_assisted => fn(&SaveSummary) -> bool;
        SaveSummary::turn => fn(&SaveSummary) -> u32;
        SaveSummary::queens_alive => fn(&SaveSummary) -> usize;
        SaveSummary::outcome => fn(&SaveSummary) -> Option<Outcome>;
        Session::MAX_COMMANDS => usize;
        Session::from_board => fn(&Board, u64) -> Session;
        Session::apply_all => fn(&mut Session, &[Command]) -> Result<Vec<Event>, Refusal>;
        Session::is_from_opening => fn(&Session) -> bool;
        Session::can_set_records => fn(&Session) -> bool;
        Session::is_retry => fn(&Session) -> bool;
    }
    implement! {
        [Clone] Loading;
        [Clone + Eq] SaveSummary;
    }
}
