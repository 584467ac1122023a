//! What the window needs of a browser. The other half is `web/page.js`.

mod controls;
pub mod lettering;
pub mod page;
mod storage;

use std::time::Duration;

use avb_core::Roster;
use avb_core::campaign::Daily;
use avb_core::front::{Keeping, Profile};
use avb_core::store::{MemoryStorage, Store};
use macroquad::miniquad::conf::{Conf, Platform};
use serde_json::{Value, json};

use crate::app::App;
use crate::paint::{Canvas, Shape, Vec2, Viewport};
use crate::ui::{Answer, Errand, File, Focus, Use};
use controls::Controls;
use page::{ask, tell};
use storage::LocalStorage;

/// What the page reports for one notch of a mouse wheel.
pub const WHEEL_NOTCH: f32 = 100.0;

const REFUSED: &str = "this browser lets the game keep nothing, so progress lasts only until the \
    page closes. Download it from the title to keep it";

/// Starts the game, which goes on after this has returned.
pub fn start(roster: Roster) {
    let storage = LocalStorage::open();
    let store = storage.map_or_else(|| Store::new(MemoryStorage::default()), Store::new);
    let seed = || ask(json!(["seed"])).unwrap_or_default();
    let mut profile = Profile::new(roster, store, seed, today);
    if storage.is_none() {
        profile.keeping = Keeping::Fleeting;
        profile.notify(REFUSED);
    }
    if ask(json!(["wantsCalm"])) == Ok(true) {
        profile.prefer_calm();
    }
    lettering::exchange_fonts();
    // A page may fill the screen only when the player has just asked.
    profile.settings.full_screen = false;
    // The page asks for each frame, and not miniquad.
    let platform = Platform { blocking_event_loop: true, ..Platform::default() };
    let conf = Conf { high_dpi: true, platform, ..Conf::default() };
    let finger = ask(json!(["isTouchScreen"])).unwrap_or_default();
    macroquad::Window::from_config(
        conf,
        super::show(App::new(profile, None), Host::default(), finger),
    );
}

fn today() -> Daily {
    let date: String = ask(json!(["today"])).unwrap_or_default();
    date.parse().expect("the page gives a date")
}

#[derive(Default)]
pub struct Host {
    controls: Controls,
}

impl super::Host for Host {
    fn clock(&self) -> Duration {
        Duration::from_secs_f64(ask(json!(["clock"])).unwrap_or_default())
    }

    fn density(&self) -> f32 {
        ask(json!(["density"])).unwrap_or(1.0)
    }

    fn allows_sound(&self) -> bool {
        ask(json!(["allowsSound"])).unwrap_or_default()
    }

    fn run(&mut self, errand: Errand) {
        tell(match errand {
            Errand::Share(share) => json!(["share", share.lines, share.link]),
            Errand::Save(File { name, text }) => json!(["download", name, text]),
            Errand::Open => json!(["choose"]),
            Errand::LetTabGo => json!(["letTabGo"]),
            // A real input does these itself.
            Errand::Copy(_) | Errand::Paste => return,
            Errand::ForgetLink => json!(["forgetLink"]),
        });
    }

    fn answers(&mut self) -> Vec<Answer> {
        let answer = |(kind, name, text): (String, String, String)| match &*kind {
            "opened" => File::chosen(name, text).map_or_else(Answer::Failed, Answer::Opened),
            "not text" => {
                let head = Vec::from_iter(text.chars().map(|byte| byte as u8));
                Answer::Failed(File::refusal(&name, &head))
            }
            "at risk" => Answer::AtRisk,
            "pressed" => Answer::Used(name.parse().unwrap_or_default(), Use::Press),
            "focused" => Answer::Used(name.parse().unwrap_or_default(), Use::Focus),
            "typed" => Answer::Used(name.parse().unwrap_or_default(), Use::Type(text)),
            "link" => Answer::Link(text),
            "done" => Answer::Done(text),
            _ => Answer::Failed(text),
        };
        ask::<Vec<_>>(json!(["answers"])).unwrap_or_default().into_iter().map(answer).collect()
    }

    fn describe(&mut self, focus: &Focus, viewport: Viewport, announcements: &[String]) {
        self.controls.describe(focus, viewport.scale() / viewport.density);
        announcements.iter().for_each(|words| tell(json!(["announce", words])));
    }

    fn set_full_screen(&mut self, wanted: bool) -> bool {
        ask(json!(["fullScreen", wanted])).unwrap_or_default()
    }

    fn end_frame(&mut self, canvas: &Canvas, next: Option<Duration>) {
        let next = next.map(|next| next.as_millis() as u32);
        if ask(json!(["endFrame", next])) == Ok(true) {
            tell(Value::from_iter(["words".into(), words(canvas)]));
        }
    }
}

/// The text and the sprites on `canvas`, each with its middle in pixels.
fn words(canvas: &Canvas) -> Value {
    let at = |text: &str, at: Vec2| json!([text, (at / canvas.pixel()).to_array()]);
    Value::from_iter(canvas.shapes().iter().filter_map(|shape| match shape {
        Shape::Text(line) => Some(at(&line.text, line.rect.center())),
        Shape::Sprite(stamp) => Some(at(&format!("<{}>", stamp.sprite.id), stamp.centre)),
        _ => None,
    }))
}
