//! An assignment as a pupil works through it, and where their progress goes.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, document_element, window};
use nimtower_model::assignment::scorm::{Report, Session};
use nimtower_model::assignment::{Assignment, Progress, suspend};
use nimtower_model::options::{Keyword, Options};
use nimtower_model::outcome::Outcome;
use yew::Html;

use super::platform::Api;
use super::{player_view, tasks};
use crate::browser::task::{self, Task};
use crate::browser::{clock, dom};
use crate::frame::{EventKind, Instance, Signal, Slot, Widget, Wire};
use crate::i18n::{Lang, assignment as text};
use crate::lesson::BuiltIn;
use crate::ui::{alert, handler};
use nimtower_model::lesson::Library;

/// Changes are gathered for this long, since a platform sends each commit to its server.
const GATHER_MILLIS: u32 = 1000;
/// A longer pause between two actions counts as this long.
const LONGEST_PAUSE_MILLIS: u64 = 5 * 60_000;

pub struct Player {
    pub wire: Wire,
    pub assignment: Assignment,
    pub progress: RefCell<Progress>,
    /// The open task's widget.
    pub widget: RefCell<Option<Instance>>,
    pub session: Option<RefCell<Session<Api>>>,
    /// The platform refused to start, or did not take the last report.
    pub is_unreported: Cell<bool>,
    pub asks_to_restart: Cell<bool>,
    pub wants_focus: Cell<bool>,
    id: String,
    slot: Option<Slot>,
    is_package: bool,
    started: u64,
    /// The time up to which the open task's seconds are counted.
    counted: Cell<u64>,
    gathering: RefCell<Option<Timeout>>,
    /// By task, since judging one may outlast the move to the next.
    judges: RefCell<Vec<Option<Task>>>,
    listeners: RefCell<Vec<EventListener>>,
}

/// Stands in for an assignment that can't be opened.
struct Unopened(Box<dyn Fn(Lang) -> String>);

impl Widget for Unopened {
    fn view(self: Rc<Self>, lang: Lang) -> Html {
        alert(self.0(lang))
    }
}

pub fn open(options: &Options, wire: Wire) -> Rc<dyn Widget> {
    match options.get("tasks").map(Assignment::from_code) {
        Some(Ok(assignment)) if !assignment.tasks.is_empty() => {
            Player::start(assignment, options, wire)
        }
        Some(Err(why)) => Rc::new(Unopened(Box::new(move |lang| tasks::bad_code(lang, why)))),
        _ => Rc::new(Unopened(Box::new(|lang| text::no_tasks(lang).into()))),
    }
}

impl Player {
    fn start(assignment: Assignment, options: &Options, wire: Wire) -> Rc<Self> {
        let is_package = options.get("scorm").and_then(bool::from_keyword) == Some(true);
        let (id, count) = (assignment.id(), assignment.tasks.len());
        let launch = is_package.then(Api::find).flatten().map(Session::start);
        let is_unreported = Cell::new(matches!(launch, Some(None)));
        let session = launch.flatten();
        // Pupils share computers, so on a platform its record is the only one.
        let slot = wire.slot(&id).filter(|_| session.is_none());
        let saved = match &session {
            Some(session) => suspend::decode(&session.suspend_data(), &id, count),
            None => slot.as_ref().and_then(|slot| load(slot, count)),
        };
        let linked = || suspend::decode(options.get("progress")?, &id, count);
        let mut progress = saved
            .or_else(linked)
            .unwrap_or_else(|| Progress::new(count));
        if let Some(session) = &session {
            progress.name = session.pupil();
        }
        let player = Rc::new(Self {
            wire,
            assignment,
            progress: RefCell::new(progress),
            widget: RefCell::default(),
            session: session.map(RefCell::new),
            is_unreported,
            asks_to_restart: Cell::default(),
            wants_focus: Cell::default(),
            id,
            slot,
            is_package,
            started: clock::now(),
            counted: Cell::default(),
            gathering: RefCell::default(),
            judges: RefCell::new((0..count).map(|_| None).collect()),
            listeners: RefCell::default(),
        });
        player.listen();
        player.open_current();
        player
    }

    /// A phone may end a hidden page without any further event.
    fn listen(self: &Rc<Self>) {
        let hidden = handler(self, |player, ()| player.keep_and_save());
        let gone = handler(self, |player, ()| player.keep_and_finish());
        self.listeners.replace(vec![
            EventListener::new(&document(), "visibilitychange", move |_| hidden.emit(())),
            EventListener::new(&window(), "pagehide", move |_| gone.emit(())),
        ]);
    }

    /// Opens a task, or the summary that follows the last.
    pub fn go(self: &Rc<Self>, index: usize) {
        self.judge();
        self.progress.borrow_mut().current = index;
        self.asks_to_restart.set(false);
        self.open_current();
        self.save();
        self.wire.changed();
    }

    pub fn rename(self: &Rc<Self>, name: String) {
        self.progress.borrow_mut().name = name;
        self.save();
        self.wire.redraw();
    }

    /// Clears everything for the next pupil at this computer.
    pub fn restart(self: &Rc<Self>) {
        let fresh = Progress::new(self.assignment.tasks.len());
        self.slot.iter().for_each(|slot| slot.save(&fresh));
        self.judges.borrow_mut().fill_with(|| None);
        self.progress.replace(fresh);
        self.wants_focus.set(true);
        self.go(0);
    }

    fn open_current(self: &Rc<Self>) {
        self.widget.take().inspect(Instance::close);
        let index = self.progress.borrow().current;
        let Some(task) = self.assignment.tasks.get(index) else {
            return;
        };
        self.progress.borrow_mut().attempts[index].opened = true;
        let options = task.for_pupil(&self.progress.borrow().attempts[index].work());
        let widget = tasks::open(task, options, self.wire.lang(), handler(self, Self::hear));
        self.widget.replace(widget);
        self.counted.set(clock::now());
        self.judge();
    }

    fn hear(self: &Rc<Self>, signal: Signal) {
        if matches!(signal, Signal::Event(EventKind::Complete, _)) {
            self.judge();
        } else if self.gathering.borrow().is_none() {
            let judge = handler(self, |player, ()| player.judge());
            let timer = Timeout::new(GATHER_MILLIS, move || judge.emit(()));
            self.gathering.replace(Some(timer));
        }
    }

    /// Notes the open task's work and time, and gives its index and that work.
    fn keep(&self) -> Option<(usize, Options)> {
        self.gathering.take();
        let work = self.widget.borrow().as_ref()?.work();
        let mut progress = self.progress.borrow_mut();
        let index = progress.current;
        let attempt = progress.attempts.get_mut(index)?;
        let seconds = clock::now().saturating_sub(self.counted.get()) / 1000;
        self.counted.update(|counted| counted + seconds * 1000);
        let seconds = seconds.min(LONGEST_PAUSE_MILLIS / 1000) as u32;
        attempt.seconds = attempt.seconds.saturating_add(seconds);
        attempt.keep(&work);
        Some((index, work))
    }

    fn judge(self: &Rc<Self>) {
        let Some((index, work)) = self.keep() else {
            return;
        };
        let job = self.assignment.tasks[index].judge(&work, &BuiltIn::course());
        let record = handler(self, move |player, outcome| {
            player.record(index, &work, outcome)
        });
        let judge = Task::spawn(async move { record.emit(task::run(job, |_| ()).await) });
        self.judges.borrow_mut()[index] = Some(judge);
    }

    fn record(&self, index: usize, work: &Options, outcome: Outcome) {
        let standing = || {
            let progress = self.progress.borrow();
            (progress.is_complete(), progress.score(&self.assignment))
        };
        let before = standing();
        self.progress.borrow_mut().attempts[index].record(work, outcome);
        self.save();
        self.wire.changed();
        if let now @ (true, score) = standing()
            && now != before
        {
            self.wire
                .complete(score.map_or(100, |score| (score.0 / 10) as u8));
        }
    }

    fn save(&self) {
        let mut progress = self.progress.borrow_mut();
        if let Some(session) = &self.session {
            let is_taken = session.borrow_mut().report(&Report {
                suspend_data: suspend::encode(&self.id, &progress),
                score: progress.score(&self.assignment),
                is_complete: progress.is_complete(),
                millis: clock::now().saturating_sub(self.started),
            });
            self.is_unreported.set(!is_taken);
        } else if let Some(slot) = &self.slot {
            // Another tab may have solved something. A second slot looks, so that the first still
            // notices that tab and says so.
            let count = progress.attempts.len();
            if let Some(saved) = self.wire.slot(&self.id).and_then(|slot| load(&slot, count)) {
                progress.keep_solutions(saved);
            }
            let copy = progress.clone();
            drop(progress);
            slot.save(&copy);
        }
    }

    fn keep_and_save(&self) {
        if self.keep().is_some() || self.session.is_some() {
            self.save();
        }
    }

    fn keep_and_finish(&self) {
        self.keep_and_save();
        self.session
            .iter()
            .for_each(|session| session.borrow_mut().finish());
    }
}

fn load(slot: &Slot, tasks: usize) -> Option<Progress> {
    slot.load(|progress: Progress| progress.fits(tasks).then_some(progress))
}

impl Widget for Player {
    fn view(self: Rc<Self>, lang: Lang) -> Html {
        player_view::view(&self, lang)
    }

    fn state(&self) -> String {
        let progress = self.progress.borrow();
        let done = progress.attempts.iter().filter(|it| it.complete).count();
        let (current, tasks) = (progress.current, progress.attempts.len());
        format!("{{\"current\":{current},\"tasks\":{tasks},\"done\":{done}}}")
    }

    fn work(&self) -> Options {
        let mut progress = self.progress.borrow().clone();
        if let Some(widget) = &*self.widget.borrow() {
            progress.attempts[progress.current].keep(&widget.work());
        }
        Options::default().with("progress", suspend::encode(&self.id, &progress))
    }

    fn rendered(self: Rc<Self>) {
        // The course's package leaves the language to the browser. Set only once, since the
        // element draws itself anew whenever the page's `lang` is written.
        let page = document_element();
        if self.is_package && !page.has_attribute("lang") {
            _ = page.set_attribute("lang", self.wire.lang().tag());
        }
        if self.wants_focus.take()
            && let Some(heading) = self.wire.find(".assignment-bar h2")
        {
            dom::focus_and_scroll(&heading);
        }
    }

    fn close(&self) {
        if !self.listeners.take().is_empty() {
            self.keep_and_finish();
            self.judges.borrow_mut().fill_with(|| None);
            self.widget.take().inspect(Instance::close);
        }
    }
}
