//! The model of the games widget.

mod analysis;
mod exports;
mod graphs;
#[path = "../support/pdflatex.rs"]
mod pdflatex;
mod playing;
mod saving;
mod setting_up;
mod strips;
#[path = "../support/mod.rs"]
mod support;
#[path = "../support/tab.rs"]
mod tab;

use nimtower_model::nim::{Action, FormAction, Game, Spot};
use nimtower_model::options::Options;
use nimtower_model::outcome::Outcome;
use nimtower_model::state::{Model, Scored};

type Tab = tab::Tab<Game>;

const GAMES: [&str; 12] = [
    "nim",
    "misere",
    "kayles",
    "dawson",
    "4.07",
    "subtract:1,3,4",
    "grundy",
    "ruler",
    "corners",
    "wythoff",
    "chomp",
    "graph",
];

fn open(query: &str) -> Tab {
    let tab = Tab::open(query);
    assert_eq!(tab.widget.problems(), []);
    tab
}

fn at(row: u32, column: u32) -> Spot {
    Spot { row, column }
}

fn pick(row: u32, column: u32) -> Action {
    Action::Pick(at(row, column))
}

fn after(query: &str, actions: &[Action]) -> Tab {
    let mut tab = open(query);
    actions.iter().for_each(|action| tab.act(action.clone()));
    tab
}

fn change(tab: &mut Tab, action: FormAction) {
    tab.act(Action::Form(action));
}

fn board(tab: &Tab) -> String {
    tab.model().setup().spell(tab.model().board())
}

fn link(tab: &Tab) -> String {
    tab.widget.link().to_query()
}

fn judge(options: &Options) -> Outcome {
    let reading = Game::read(options);
    Game::outcome(&reading.setup, &reading.work).finish()
}
