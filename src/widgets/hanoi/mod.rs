//! The Tower of Hanoi. A [`Session`] runs the game, and the [`Stage`] of its mode draws it.

mod board;
mod calls;
mod controls;
mod modes;
mod panels;
mod session;
mod sound;
mod status;
mod views;
mod words;

use std::rc::Rc;

use nimtower_model::hanoi::{OPTIONS, Setup};
use nimtower_model::options::Options;

use crate::browser::clock;
use crate::frame::{IS_FIRST_STAGE, Kind, Pending, Widget, Wire};
use crate::i18n::hanoi as text;
use session::{Session, Stage};

pub const KINDS: &[Kind] = &[Kind {
    page: "hanoi",
    item: None,
    element: Some("nimtower-hanoi"),
    options: OPTIONS,
    title: text::title,
    height: 620,
    calls: if IS_FIRST_STAGE {
        &[]
    } else {
        &[
            ("distance", calls::distance),
            ("parseMoves", calls::parse_moves),
        ]
    },
    open,
}];

fn open(options: &Options, wire: Wire) -> Rc<dyn Widget> {
    let (setup, problems) = Setup::read(options);
    if setup.is_random && options.get("seed").is_none() {
        let seeded = options.clone().with("seed", clock::fresh_seed());
        wire.relink(seeded.clone());
        return open(&seeded, wire);
    }
    match modes::stage(&setup) {
        Some(stage) => Session::open(stage, setup, problems, wire),
        None => Rc::new(Pending),
    }
}
