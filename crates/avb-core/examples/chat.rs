//! A chat program: `cargo run -p avb-core --example chat`. Put your room in place of the terminal.

use avb_core::chat::{Chat, Reply, Request, Voice};
use avb_core::{Level, Session};

fn main() -> std::io::Result<()> {
    let mut chat = Chat::of_game(Session::new(&Level::standard(), 7), Voice::Grid);
    println!("{}", chat.opening());
    for line in std::io::stdin().lines() {
        match chat.reply(&line?) {
            Reply::Done(text) | Reply::Refused(text) => println!("{text}"),
            Reply::Request(Request::Quit) => break,
            Reply::Request(_) => println!("{}", chat.refuse("that does not work in this room")),
            Reply::Nothing => {}
        }
        if chat.is_over() {
            break;
        }
    }
    Ok(())
}
