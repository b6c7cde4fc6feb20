//! The Hanoi model, from options to saves.

mod blind;
mod coach;
mod game;
mod keys;
mod limits;
mod log;
mod saves;
mod scores;
mod setup;
#[path = "../support/tab.rs"]
mod tab;
mod two_players;
mod views;

use nimtower_core::hanoi::Solver;
use nimtower_model::hanoi::{Action, Game, Gesture, History, Match, Seat, Setup, Work};
use nimtower_model::options::Options;
use nimtower_model::state::{Model, Reading, Scored};

type Tab = tab::Tab<Match>;

const UNDO: Action = Action::Undo(Seat::First);
const THREE_DISKS: &str = "AC,AB,CB,AC,BA,BC,AC";

fn read(query: &str) -> (Setup, Work) {
    let Reading { setup, work, problems } = Match::read(&Options::from_query(query));
    assert_eq!(problems, [], "{query}");
    (setup, work)
}

fn setup(query: &str) -> Setup {
    read(query).0
}

fn history(query: &str) -> History {
    read(query).1.history
}

fn solver(history: &History) -> Solver {
    Solver::search(history.puzzle()).finish()
}

impl Tab {
    /// Asks for moves such as `AC,AB`, or `2:AC` on a race's second board.
    fn play(&mut self, moves: &str) {
        for written in moves.split(',') {
            let (seat, step) = self.model().read_move(written).unwrap();
            self.act(Action::Play(seat, step));
        }
    }

    fn tap(&mut self, peg: &str) {
        self.act(Action::Gesture(Seat::First, Gesture::Tap(peg.parse().unwrap())));
    }

    fn repeat(&mut self, count: usize, action: Action) {
        (0..count).for_each(|_| self.act(action.clone()));
    }

    fn game(&self) -> &Game {
        self.model().game()
    }

    fn position(&self) -> String {
        self.model().position().to_string()
    }

    fn moves(&self) -> u128 {
        self.game().history().cursor()
    }

    fn elapsed(&self) -> u64 {
        self.game().elapsed(self.now())
    }

    /// The set-up and the work as options, as a lesson or an assignment keeps them.
    fn handed_in(&self) -> String {
        let model = self.model();
        model.setup().write().merged(&model.work().write()).to_query()
    }

    fn replayed_score(&self) -> u8 {
        let (setup, work) = read(&self.handed_in());
        Match::outcome(&setup, &work).finish().score
    }

    /// Opens the work anew with nothing saved, as on coming back to a task.
    fn reopen_from_work(&self) -> Self {
        self.device.delete_everything();
        self.device.open(&self.handed_in())
    }
}
