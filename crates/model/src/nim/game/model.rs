//! How the widget opens, saves and takes its actions.

use miniserde::Serialize;
use nimtower_core::random::Random;
use nimtower_core::work::Job;

use super::{Action, Cue, Dealing, Form, Game, Panel, Plotter, Progress};
use crate::nim::board::Picker;
use crate::nim::graph::Editor;
use crate::nim::options::Why;
use crate::nim::saved::{LatestBoard, Saved};
use crate::nim::setup::{Opponent, Setup};
use crate::nim::work::{self, Work};
use crate::options::{Keyword, Options, Reader};
use crate::outcome::Outcome;
use crate::saving::{RecordKind, Saves};
use crate::state::{Effect, Effects, Millis, Model, Opening, Reading, Scored};
use crate::widget_id::WidgetId;

impl Model for Game {
    const ID: WidgetId = WidgetId::Nim;
    const OPTIONS: &[&str] = &[
        "game", "heaps", "coins", "edges", "nodes", "tokens", "opponent", "first", "seed", "fill",
        "analysis", "plot", "strip", "moves", "answers", "assisted",
    ];
    const WORK_OPTIONS: &[&str] = &["moves", "answers", "assisted"];
    const RECORDS: &[RecordKind] = &[RecordKind::of::<Saved>(), RecordKind::of::<LatestBoard>()];

    type Setup = Setup;
    type Work = Work;
    type Action = Action;
    type Cue = Cue;
    type Why = Why;

    fn needs_seed(options: &Options) -> bool {
        options.get("opponent").and_then(Opponent::from_keyword) == Some(Opponent::EASY)
    }

    fn read(options: &Options) -> Reading<Self> {
        let mut reader = Reader::new(options);
        let setup = Setup::read(&mut reader);
        Reading { work: Work::read(&mut reader, &setup), problems: reader.finish(), setup }
    }

    fn write_setup(setup: &Setup) -> Options {
        setup.write()
    }

    fn write_work(work: &Work) -> Options {
        work.write()
    }

    fn open(setup: Setup, work: Work, opening: &Opening) -> Self {
        let given = work.write().without(&["assisted"]);
        let views = setup.views;
        let form = opening.starts_in_setup.then_some(Panel::Setup);
        let plot = views.plot.then_some(Panel::Plot);
        let strip = views.strip.then_some(Panel::Strip);
        Self {
            opening: opening.clone(),
            save_name: setup.identity().merged(&given).to_query(),
            latest: LatestBoard::default(),
            random: Random::new(opening.entropy),
            picker: Picker::default(),
            hint: None,
            refusal: None,
            feedback: None,
            typed_answer: String::new(),
            reply_at: None,
            wants_analysis: views.analysis,
            revealed: 0,
            is_revealing: false,
            panel: form.or(plot).or(strip),
            shown_game: 0,
            selected_heap: None,
            plotter: Plotter::default(),
            form: Form::new(&setup),
            editor: None,
            earlier_setups: Vec::new(),
            dealing: Dealing::No,
            progress: Progress::new(setup, &work),
            linked: work,
        }
    }

    fn inherit(&mut self, earlier: &Self) {
        (self.wants_analysis, self.panel) = (earlier.wants_analysis, earlier.panel);
        let editor = earlier.editor.filter(|_| self.board().graph().is_some());
        self.editor = editor.map(|it| Editor { anchor: None, ..it });
        self.earlier_setups = earlier.earlier_setups.clone();
        if earlier.dealing == Dealing::NextBoard {
            self.dealing = Dealing::ThisBoard;
        }
    }

    fn sync(&mut self, saves: &mut Saves) {
        saves.sync(LatestBoard::NAME, &mut self.latest);
        saves.sync(&self.save_name, &mut self.progress);
        if let Some(kept) = saves.sync_unsent(Self::ID, &self.save_name, self.unsent()) {
            self.take_up_unsent(kept);
        }
    }

    fn resume(&mut self, now: Millis) -> Effects<Self> {
        if std::mem::replace(&mut self.dealing, Dealing::No) == Dealing::ThisBoard {
            self.progress.reset();
        }
        (self.picker.anchor, self.hint, self.feedback) = (None, None, None);
        self.schedule_reply(now);
        self.follow_panel()
    }

    fn apply(&mut self, action: Action, now: Millis) -> Effects<Self> {
        match action {
            Action::Open(panel) => self.open_panel(panel),
            Action::ShowGame(index) => self.show_game(index),
            Action::SelectHeap(heap) => self.select_heap(heap),
            Action::TypeAnswer(text) => {
                (self.typed_answer, self.feedback, self.refusal) = (text, None, None);
                Vec::new()
            }
            Action::Plot(action) => self.plot(action),
            Action::Form(action) => self.change(action, now),
            Action::PlayOn if self.offers_new_board() => {
                let mut effects = self.deal();
                effects.push(Effect::Cue(Cue::ShowDesk));
                effects
            }
            action if self.editor.is_some() => self.draw(action),
            action => self.play(action, now),
        }
    }

    fn alarm(&self, _: Millis) -> Option<(Millis, Action)> {
        self.reply_at.map(|at| (at, Action::Reply))
    }

    fn work(&self) -> Work {
        self.progress.work()
    }

    fn snapshot(&self) -> impl Serialize {
        super::snapshot::of(self)
    }
}

impl Scored for Game {
    fn outcome(setup: &Setup, work: &Work) -> Job<Outcome> {
        work::outcome(setup, work)
    }
}
