//! A set-up in play. Each file adds the rules of one concern to [`Match`].

mod action;
mod autoplay;
mod blind;
mod career;
mod duel;
mod editor;
mod hints;
mod keys;
mod moves;
mod panels;
mod saving;
mod sequels;
mod snapshot;
mod status;

pub use action::{Action, Cue, Seat, Tone};
pub use autoplay::{Autoplay, Commentary, Narration, SPEEDS};
pub use blind::{Blind, BlindAction, LongFile, Trouble, Verdict};
pub use career::Challenge;
pub use duel::{DuelStatus, Side};
pub use editor::{Editor, EditorAction, End};
pub use hints::Hint;
pub use keys::{Key, Keymap};
use miniserde::Serialize;
pub use moves::Feedback;
use nimtower_core::hanoi::Position;
use nimtower_core::work::Job;
use nimtower_deferred::deferred;
pub use panels::{Form, Panel};
pub use sequels::Sequel;
pub use status::{Remark, Standing};

use super::blind::Draft;
use super::hand::Hand;
use super::save::Lineage;
use super::work::WORK;
use super::{Best, Game, History, Mode, OPTIONS, Refused, Save, Setup, Sound, Why, Work};
use super::{replay, setup};
use crate::career::{Career, Date, Stop};
use crate::options::{Feature, Options};
use crate::outcome::Outcome;
use crate::saving::{RecordKind, Saves};
use crate::state::{Effect, Effects, Leaving, Millis, Model, Opening, Reading, Scored};
use crate::widget_id::WidgetId;

deferred! {
    /// A first game needs neither the list reader nor the duel's solver. The site loads them before
    /// it opens another mode, or the panel in which one is chosen.
    pub static OTHER_MODES in hanoi_more: OtherModes = OtherModes {
        search_duel: Match::search_duel,
        check_again: Match::check_again,
        handle_blind: Match::handle_blind,
    };
}

pub struct OtherModes {
    search_duel: fn(&mut Match),
    check_again: fn(&mut Match),
    handle_blind: fn(&mut Match, BlindAction),
}

pub struct Match {
    setup: Setup,
    opening: Opening,
    /// The moves that came with the link.
    given: History,
    mode: ModeState,
    /// One for each seat.
    games: Vec<Game>,
    hands: [Hand; 2],
    /// The seat that acted last.
    active: Seat,
    coach: hints::Coach,
    autoplay: Autoplay,
    feedback: Feedback,
    /// How many moves have been asked for, and the last that was refused.
    requests: u64,
    refused: Option<(u64, Refused)>,
    /// The host knows that the game is complete.
    is_reported: bool,
    offers_resume: bool,

    panel: Option<Panel>,
    form: Form,
    editor: Option<Editor>,
    /// A blind list on its way to another number of disks.
    carried_list: Option<Blind>,

    lineage: Lineage,
    arrival: saving::Arrival,
    is_saved: bool,
    best: Option<Best>,
    /// The game on the board has bettered an earlier best.
    is_record: bool,
    sound: Sound,
    career: career::CareerState,

    /// The time of the last action.
    now: Millis,
    /// What the action in hand has asked for so far.
    effects: Effects<Self>,
}

/// What only one mode keeps.
enum ModeState {
    Solo,
    Blind(Blind),
    Race,
    Duel(duel::DuelState),
    Legend { is_mistyped: bool },
}

impl Match {
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The game of the seat that acted last.
    pub fn game(&self) -> &Game {
        self.game_at(self.active)
    }

    pub fn game_at(&self, seat: Seat) -> &Game {
        &self.games[self.index(seat)]
    }

    pub fn active_seat(&self) -> Seat {
        self.active
    }

    pub fn position(&self) -> Position {
        self.game().position()
    }

    pub fn now(&self) -> Millis {
        self.now
    }

    pub fn shows(&self, feature: Feature) -> bool {
        self.opening.shows(feature)
    }

    fn index(&self, seat: Seat) -> usize {
        (seat as usize).min(self.games.len() - 1)
    }

    fn cue(&mut self, cue: Cue) {
        self.effects.push(Effect::Cue(cue));
    }

    fn handle(&mut self, action: Action) {
        match action {
            Action::Gesture(seat, gesture) => self.use_hand(seat, gesture),
            Action::PutBack => self.put_back(),
            Action::Play(seat, step) => self.play(seat, step),
            Action::Undo(seat) => self.undo(seat),
            Action::Redo => self.redo(),
            Action::Reset => self.reset(),
            Action::Resume => self.resume_older_game(),
            Action::GoOn(sequel) => self.go_on(sequel),
            Action::Seek(count) => self.seek(count),
            Action::TryAgainFrom(count) => self.try_again_from(count),
            Action::Travel(position) => self.travel(position),

            Action::Hint => self.show_hint(),
            Action::AskForMove => self.ask_for_move(),
            Action::CancelSearch => self.cancel_search(),
            Action::Searching(share) => self.coach.report(share),
            Action::Searched(solver) => self.take_search(&solver),

            Action::Solve => self.solve(autoplay::Request::Run),
            Action::Step => self.solve(autoplay::Request::Step),
            Action::Watch => self.watch(),
            Action::Pause => self.autoplay.stop(),
            Action::SetSpeed(speed) => self.autoplay.set_speed(speed),
            Action::SetNarration(narration) => self.autoplay.narration = narration,
            Action::Advance => self.advance(),

            Action::DuelSolved(solver) => self.take_duel_solver(solver),
            Action::Reply => self.reply(),
            Action::Blind(action) => {
                _ = OTHER_MODES.get().map(|it| (it.handle_blind)(self, action))
            }
            Action::Cover => {
                self.reset();
                self.cue(Cue::FocusList);
            }
            Action::Jump(count) => self.jump(Some(count)),
            Action::JumpToTyped(text) => self.jump(super::legend::read_count(&text)),

            Action::OpenPanel(panel) => self.open_panel(panel),
            Action::ToggleView(view) => self.toggle_view(view),
            Action::Change(change) => self.change(change),
            Action::Enter(field, text) => self.enter(field, &text),
            Action::Shuffle => self.change(super::Change::Shuffle(self.fresh_seed())),
            Action::TakeOn(setup) => self.take_on(setup),
            Action::GoTo(stop) => self.take_on(Setup::at(stop)),
            Action::Editor(action) => self.handle_editor(action),
            Action::SetSound(on) => self.set_sound(on),
            Action::DownloadLog => self.download_log(),
            Action::DownloadMoves(format) => self.download_moves(format),
            Action::MovesWritten { text, is_csv } => self.cue(Cue::DownloadMoves { text, is_csv }),

            Action::Tick => {}
            Action::Leave => self.bank_clocks(),
        }
    }

    /// When a clock shows its next second. Nobody is woken for a clock that is hidden and has no limit.
    fn next_tick(&self, now: Millis) -> Option<Millis> {
        let is_watched = self.shows(Feature::Timer) || self.setup.max_seconds.is_some();
        let running = self.games.iter().filter(|game| is_watched && game.is_clock_running());
        running.map(|game| now + 1000 - game.elapsed(now) % 1000).min()
    }
}

impl Model for Match {
    const ID: WidgetId = WidgetId::Hanoi;
    const OPTIONS: &[&str] = OPTIONS;
    const WORK_OPTIONS: &[&str] = WORK;
    const UNSHARED_OPTIONS: &[&str] = &["clock"];
    const RECORDS: &[RecordKind] = &[
        RecordKind::of::<Save>(),
        RecordKind::of::<Draft>(),
        RecordKind::of::<Option<Best>>(),
        RecordKind::of::<Sound>(),
        Career::RECORD,
    ];

    type Setup = Setup;
    type Work = Work;
    type Action = Action;
    type Cue = Cue;
    type Why = Why;

    fn needs_seed(options: &Options) -> bool {
        options.get("start").is_some_and(|start| start.eq_ignore_ascii_case("random"))
    }

    fn pinned_options(link: &Options, opening: &Opening) -> Options {
        Stop::pin_today(link, Date::at(opening.now, opening.zone_minutes))
    }

    fn read(options: &Options) -> Reading<Self> {
        let (setup, work, problems) = setup::read(options);
        Reading { setup, work, problems }
    }

    fn write_setup(setup: &Setup) -> Options {
        setup.write()
    }

    fn write_work(work: &Work) -> Options {
        work.write()
    }

    fn open(setup: Setup, work: Work, opening: &Opening) -> Self {
        let work = match *work.history.puzzle() == setup.puzzle {
            true => work,
            false => Work::fresh(&setup),
        };
        let game = |_| Game::new(&setup, &work, opening.now);
        Self {
            games: (0..setup.board_count()).map(game).collect(),
            mode: match setup.mode {
                Mode::Solo => ModeState::Solo,
                Mode::Blind => ModeState::Blind(Blind::new(&work.list)),
                Mode::Race => ModeState::Race,
                Mode::Duel => ModeState::Duel(duel::DuelState::default()),
                Mode::Legend => ModeState::Legend { is_mistyped: false },
            },
            coach: hints::Coach::new(&setup.puzzle),
            given: work.history,
            setup,
            opening: opening.clone(),
            hands: Default::default(),
            active: Seat::First,
            autoplay: Autoplay::default(),
            feedback: Feedback::None,
            requests: 0,
            refused: None,
            is_reported: false,
            offers_resume: false,
            panel: opening.starts_in_setup.then_some(Panel::Setup),
            form: Form::default(),
            editor: None,
            carried_list: None,
            lineage: Lineage::new(opening.entropy),
            arrival: saving::Arrival::ByLink,
            is_saved: false,
            best: None,
            is_record: false,
            sound: Sound::default(),
            career: career::CareerState::new(opening),
            now: opening.now,
            effects: Vec::new(),
        }
    }

    fn inherit(&mut self, earlier: &Self) {
        self.carried_list.clone_from(&earlier.carried_list);
        (self.panel, self.form) = (earlier.panel, earlier.form.clone());
        (self.sound, self.arrival) = (earlier.sound, saving::Arrival::ByChoice);
        if !earlier.is_saved {
            self.career.inherit(&earlier.career);
        }
    }

    fn sync(&mut self, saves: &mut Saves) {
        self.sync_records(saves);
    }

    fn resume(&mut self, now: Millis) -> Effects<Self> {
        self.now = now;
        self.follow_duel(None);
        self.arrive();
        self.open_linked_panel();
        self.expire();
        self.consult();
        // A game that was over when it was opened is no event, even before its score is known.
        self.is_reported = self.is_complete();
        if let Some(modes) = OTHER_MODES.get() {
            (modes.search_duel)(self);
            (modes.check_again)(self);
        }
        std::mem::take(&mut self.effects)
    }

    fn apply(&mut self, action: Action, now: Millis) -> Effects<Self> {
        self.now = now;
        self.expire();
        self.handle(action);
        self.credit_win();
        self.report();
        std::mem::take(&mut self.effects)
    }

    fn alarm(&self, now: Millis) -> Option<(Millis, Action)> {
        let alarms = [
            (self.autoplay.next_move_at(), Action::Advance),
            (self.reply_at(), Action::Reply),
            (self.next_tick(now), Action::Tick),
        ];
        let due = alarms.into_iter().filter_map(|(at, action)| Some((at?, action)));
        due.min_by_key(|(at, _)| *at)
    }

    fn on_leaving(&self, _: Leaving) -> Option<Action> {
        (self.is_saved && self.games.iter().any(Game::is_clock_running)).then_some(Action::Leave)
    }

    /// In a race, the winner's.
    fn work(&self) -> Work {
        let game = self.game_at(self.winner().unwrap_or(self.active));
        let mut clock = game.attempt.clock;
        if self.setup.max_seconds.is_none() {
            clock = super::Clock::stopped_at(clock.banked());
        }
        let (history, list) = match self.blind() {
            Some(blind) => (blind::whole_list(game), blind.draft().text),
            None => (game.history().made(), String::new()),
        };
        Work { history, help: game.help(), clock, list }
    }

    fn snapshot(&self) -> impl Serialize {
        snapshot::of(self)
    }
}

impl Scored for Match {
    fn outcome(setup: &Setup, work: &Work) -> Job<Outcome> {
        replay::outcome(setup, work)
    }
}
