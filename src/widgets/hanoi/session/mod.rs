//! A game in progress: input becomes an action, and everything else follows from the new state.

mod autoplay;
mod coach;
mod keys;
mod parts;
mod saving;
mod script;
mod stage;

use std::cell::{Cell, Ref, RefCell};
use std::rc::{Rc, Weak};

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use nimtower_core::hanoi::{IllegalMove, Move, Position};
use nimtower_model::hanoi::{Action, Ending, Game, Mode, Refused, Setup, Tap, View, Why};
use nimtower_model::options::{Feature, Keyword, Problem};
use yew::{Callback, Html, html};

use super::board::Board;
use super::panels::Panels;
use super::views;
use super::words::{self, Said};
use crate::browser::clock;
use crate::frame::{Command, EventKind, Reply, Widget, Wire, describe};
use crate::i18n::Lang;
use crate::ui::{alert, handler};
pub use autoplay::{Autoplay, Narration, SPEEDS};
pub use coach::Coach;
pub use parts::Part;
pub use saving::Saving;
pub use stage::Stage;

pub struct Session {
    pub wire: Wire,
    pub setup: Setup,
    problems: Vec<Problem<Why>>,
    pub stage: Rc<dyn Stage>,
    /// One, or two in a race.
    pub seats: Vec<Seat>,
    /// The seat that acted last.
    pub active: Cell<usize>,
    pub coach: Coach,
    pub autoplay: Autoplay,
    pub saving: Saving,
    pub panels: Panels,
    pub views: RefCell<Vec<View>>,
    pub view_memory: views::Memory,
    pub said: Cell<Said>,
    /// The score of the finished game, once it has been reported.
    reported: Cell<Option<u8>>,
    tick: RefCell<Option<Timeout>>,
    listeners: RefCell<Vec<EventListener>>,
}

pub struct Seat {
    pub game: RefCell<Game>,
    pub board: Rc<Board>,
}

impl Session {
    pub fn open(
        stage: Rc<dyn Stage>,
        setup: Setup,
        problems: Vec<Problem<Why>>,
        wire: Wire,
    ) -> Rc<Self> {
        let (saving, saved) = Saving::open(&wire, &setup);
        let boards = if setup.mode == Mode::Race { 2 } else { 1 };
        let fresh = || {
            (0..boards)
                .map(|_| Game::new(&setup, clock::now()))
                .collect()
        };
        let games: Vec<_> = saved.unwrap_or_else(fresh);
        let session = Rc::new_cyclic(|session| Self {
            seats: (0..)
                .zip(games)
                .map(|(at, game)| Seat::new(session, at, game))
                .collect(),
            active: Cell::default(),
            coach: Coach::default(),
            autoplay: Autoplay::default(),
            panels: Panels::default(),
            views: RefCell::new(setup.views.clone()),
            view_memory: views::Memory::default(),
            said: Cell::default(),
            reported: Cell::default(),
            tick: RefCell::default(),
            listeners: RefCell::default(),
            wire,
            setup,
            problems,
            stage,
            saving,
        });
        let listeners = session
            .page_keys()
            .into_iter()
            .chain(session.save_on_leaving());
        session.listeners.replace(listeners.collect());
        session.follow();
        // A game that was over when it was opened is no news, even before its score is known.
        let is_won = session.ending() == Some(Ending::Won);
        session
            .reported
            .set(session.stage.score(&session).or(is_won.then_some(0)));
        session
    }

    /// The game of the seat that acted last.
    pub fn game(&self) -> Ref<'_, Game> {
        self.seats[self.active.get()].game.borrow()
    }

    pub fn position(&self) -> Position {
        self.game().position()
    }

    pub fn ending(&self) -> Option<Ending> {
        self.game().ending(clock::now())
    }

    /// A callback that does something the user asked for. A refusal is shown to them.
    pub fn on<In: 'static>(self: &Rc<Self>, action: fn(In) -> Action) -> Callback<In> {
        handler(self, move |session, input| _ = session.act(action(input)))
    }

    /// Does something that the user asked for, which stops the solver.
    pub fn act(self: &Rc<Self>, action: Action) -> Result<(), Refused> {
        self.autoplay.stop();
        self.apply(action)
    }

    pub fn play(self: &Rc<Self>, step: Move) -> Result<(), Refused> {
        self.stage.clone().expect_move(self);
        match self.stage.check(self, step) {
            Ok(()) => self.act(Action::Play(step)),
            Err(refused) => {
                self.say(Said::Refused(refused));
                Err(refused)
            }
        }
    }

    pub fn apply(self: &Rc<Self>, action: Action) -> Result<(), Refused> {
        let seat = &self.seats[self.active.get()];
        seat.board.release();
        let before = (self.position(), self.game().history().cursor());
        let said = match action {
            Action::Reset => Said::Reset,
            Action::Undo if self.game().would_undo_reset() => Said::ResetUndone,
            _ => Said::Position,
        };
        let is_own_move = matches!(action, Action::Play(_));
        let result = seat.game.borrow_mut().apply(action, clock::now());
        let has_moved = before != (self.position(), self.game().history().cursor());
        let step = before.0.move_to(self.position());
        let step = step.filter(|&(disk, step)| before.0.with(disk, step.to) == self.position());
        self.said.set(match (result, said, step) {
            (Err(refused), ..) => Said::Refused(refused),
            (_, Said::Position, Some((disk, step))) => Said::Moved(disk, step),
            (_, Said::Position, _) if !has_moved => Said::Nothing,
            _ => said,
        });
        if has_moved {
            self.coach.hint.set(0);
            self.keep_record(is_own_move);
        }
        if self.saving.is_sound_on() && (has_moved || result.is_err()) {
            super::sound::play(self.said.get(), self.ending() == Some(Ending::Won));
        }
        self.save_soon();
        self.follow();
        if has_moved {
            self.wire.emit(EventKind::Move);
        }
        self.report();
        result
    }

    pub fn say(&self, said: Said) {
        self.said.set(said);
        self.wire.redraw();
    }

    /// Tells the host of a change, and of the end of the game once its score is known.
    pub fn report(self: &Rc<Self>) {
        self.wire.changed();
        let score = self.stage.score(self);
        if let (None, Some(score)) = (self.reported.replace(score), score) {
            self.wire.complete(score);
        }
    }

    /// Brings the coach, the clock and the mode up to date with the game.
    fn follow(self: &Rc<Self>) {
        self.consult();
        self.wind_clock();
        self.stage.clone().follow(self);
    }

    /// Wakes when the next second is due, and only while a clock runs.
    fn wind_clock(self: &Rc<Self>) {
        let now = clock::now();
        let games = self.seats.iter().map(|seat| seat.game.borrow());
        let running = games.filter(|game| game.is_clock_running(now));
        let wait = running.map(|game| 1000 - game.elapsed(now) % 1000).min();
        let is_watched = self.wire.shows(Feature::Timer) || self.setup.max_seconds.is_some();
        let on_tick = handler(self, |session, ()| {
            if session.ending() == Some(Ending::OutOfTime) {
                session.autoplay.stop();
                session.seats[session.active.get()].board.release();
            }
            session.wind_clock();
            if !session.autoplay.is_at_speed() {
                session.wire.redraw();
            }
        });
        let tick = |wait| Timeout::new(wait as u32, move || on_tick.emit(()));
        self.tick.replace(wait.filter(|_| is_watched).map(tick));
    }

    fn on_tap(self: &Rc<Self>, seat: usize, tap: Tap) {
        self.active.set(seat);
        self.autoplay.stop();
        match tap {
            Tap::Lifted { disk, from } => {
                self.say(Said::Lifted(disk, from));
            }
            Tap::PutBack => self.say(Said::PutBack),
            Tap::Empty(peg) => {
                self.say(Said::Refused(Refused::Illegal(IllegalMove::EmptyPeg(peg))))
            }
            Tap::Dropped { step, .. } => _ = self.play(step),
        }
    }
}

impl Seat {
    fn new(session: &Weak<Session>, index: usize, game: Game) -> Self {
        let (puzzle, reader, owner) = (*game.history().puzzle(), session.clone(), session.clone());
        let position = Callback::from(move |()| {
            let session = reader.upgrade();
            session.map_or(puzzle.start(), |it| {
                it.seats[index].game.borrow().position()
            })
        });
        let on_tap = Callback::from(move |tap| _ = owner.upgrade().map(|it| it.on_tap(index, tap)));
        Self {
            board: Board::new((puzzle.variant(), puzzle.disks()), false, position, on_tap),
            game: RefCell::new(game),
        }
    }
}

impl Widget for Session {
    fn view(self: Rc<Self>, lang: Lang) -> Html {
        let problems = self.problems.iter();
        let problems = problems.map(|it| alert(describe(lang, it, |why| words::why(lang, why))));
        let editor = self.panels.editor.borrow().clone();
        html! {
            <div class="hanoi stack" data-mode={self.setup.mode.keyword()}
                onkeydown={handler(&self, Self::key_down)}>
                { problems.collect::<Html>() }
                if let Some(editor) = editor {
                    { editor.view(&self, lang) }
                } else {
                    { self.stage.clone().view(&self, lang) }
                    { self.part(Part::Controls, || self.toolbox(lang)) }
                }
            </div>
        }
    }

    fn state(&self) -> String {
        self.stage.state(self)
    }

    fn work(&self) -> nimtower_model::options::Options {
        self.stage.work(self)
    }

    fn command(self: Rc<Self>, command: Command, lang: Lang) -> Reply {
        self.obey(command, lang)
    }

    fn rendered(self: Rc<Self>) {
        if self.autoplay.turn.take().moves_disks() {
            for seat in &self.seats {
                seat.board.rendered(self.autoplay.flight_millis());
            }
        }
        self.panels.rendered();
        self.stage.clone().rendered(&self);
    }

    fn flush(&self) {
        self.save_now();
    }

    fn close(&self) {
        self.autoplay.stop();
        self.coach.cancel();
        self.tick.take();
        self.listeners.take();
        self.stage.close();
        self.save_now();
    }
}
