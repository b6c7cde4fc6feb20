//! What each action does to the selection, the display and the set-up.

use nimtower_core::nimber::field::Field;
use nimtower_core::nimber::table::{Cell, Operation};

use super::options::read_byte;
use super::{
    Action, BadEntry, Blanks, Change, Choice, Cue, Feedback, GRID_SPAN, Panel, Place, QuizAction,
    QuizSetup, Setup, Step, Table, Work, Zoom, export,
};
use crate::options::Feature;
use crate::state::{Effect, Effects, Event, Millis};

/// Browsers ignore an address that changes too often, so a held key relinks once it rests.
const REST_MILLIS: Millis = 200;

impl Table {
    pub(super) fn update(&mut self, action: Action, now: Millis) -> Effects<Self> {
        if action == Action::Relink {
            return vec![self.link()];
        }
        let is_held = matches!(action, Action::Step(step) if step.is_repeated);
        let before = self.setup.clone();
        self.bad_entry = None;
        let mut effects = self.act(action);
        let is_set_up = effects.iter().any(|it| matches!(it, Effect::SetUp(_)));
        if self.setup == before || is_set_up {
            return effects;
        }
        if self.setup.cell.is_some() && self.setup.selection() != before.selection() {
            effects.insert(0, Effect::Emit(Event::Select));
        }
        match is_held {
            true => self.relink_at = Some(now + REST_MILLIS),
            false => effects.insert(0, self.link()),
        }
        effects
    }

    fn act(&mut self, action: Action) -> Effects<Self> {
        let (operation, span) = (self.setup.table.operation(), self.setup.span() as i16);
        let cue = |cue| vec![Effect::Cue(cue)];
        match action {
            Action::Select(place) => return self.choose(place),
            Action::Confirm(_) if !self.typed.is_empty() => return self.play(QuizAction::Check),
            Action::Confirm(operation) => {
                let cell = self.cursor;
                return self.choose(Place { operation, cell });
            }
            Action::Step(Step { operation, rows, columns, .. }) => {
                self.step(operation, rows, columns);
                return cue(Cue::FocusCursor(operation));
            }
            Action::Pan(rows, columns) => {
                let by = |blocks: i16| blocks.saturating_mul(span);
                self.step(operation, by(rows), by(columns));
            }
            Action::Deselect => {
                (self.setup.cell, self.setup.display.corner) = (None, None);
                self.typed.clear();
            }
            Action::Zoom(zoom) => self.zoom(zoom),
            Action::ZoomInPlace(zoom) => {
                self.zoom(zoom);
                return cue(Cue::FocusCursor(operation));
            }
            Action::Advance { is_forward } => return self.advance(is_forward),
            Action::Show(choice) => self.show(choice),
            Action::SetUp(change) if self.shows(Feature::Setup) => return self.change(change),
            Action::Quiz(action) => return self.play(action),
            Action::Open(panel) => {
                self.controls.panel = panel.filter(|it| self.shows(it.feature()));
                self.controls.is_picking &= panel == Some(Panel::Setup);
            }
            Action::Export(format) if self.shows(Feature::Share) => {
                return vec![Effect::start("export", export(self, format), Action::Exported)];
            }
            Action::Exported(file) => return cue(Cue::Download(file)),
            Action::Print => return cue(Cue::Print),
            Action::SetUp(_) | Action::Export(_) | Action::Relink => {}
        }
        Vec::new()
    }

    pub(super) fn move_to(&mut self, place: Place) {
        if self.setup.selection() != Some(place) {
            self.setup.select(place);
            self.revealed = self.revealed.map(|_| 0);
            self.typed.clear();
        }
        self.cursor = place.cell;
    }

    fn choose(&mut self, place: Place) -> Effects<Self> {
        if !self.setup.contains(place) {
            return Vec::new();
        }
        self.move_to(place);
        if self.controls.is_picking {
            return self.pick(place);
        }
        let focus = self.is_asking().then_some(Effect::Cue(Cue::FocusAnswer));
        focus.into_iter().collect()
    }

    fn step(&mut self, operation: Operation, rows: i16, columns: i16) {
        let last = i16::from(self.setup.last());
        let step = |from: u8, by| i16::from(from).saturating_add(by).min(last).max(0) as u8;
        let cell = Cell::new(step(self.cursor.row, rows), step(self.cursor.column, columns));
        let place = Place { operation, cell };
        if self.setup.contains(place) {
            self.move_to(place);
        }
    }

    fn zoom(&mut self, direction: Zoom) {
        let span = self.setup.span();
        let zoom = &mut self.setup.display.zoom;
        match direction {
            Zoom::In if span > GRID_SPAN => *zoom *= 2,
            Zoom::Out if *zoom > 1 => *zoom /= 2,
            Zoom::In | Zoom::Out => {}
        }
    }

    fn show(&mut self, choice: Choice) {
        let (cell, last) = (self.setup.cell.unwrap_or_default(), self.setup.last_element());
        let display = &mut self.setup.display;
        match choice {
            Choice::Base(base) => display.base = base,
            Choice::Method(method) => display.method = method,
            Choice::Corner(corner) if corner.row < cell.row && corner.column < cell.column => {
                display.corner = Some(corner);
            }
            Choice::Overlay(overlay) => display.overlay = overlay,
            Choice::Element(text) => match read_byte(&text).filter(|&it| it <= last) {
                Some(element) => display.element = Some(element),
                None => self.bad_entry = Some(BadEntry::Element),
            },
            Choice::Inspect(element) if element <= last => display.element = Some(element),
            Choice::Generator(it) if Field::new(usize::from(last) + 1, it).is_some() => {
                display.generator = Some(it)
            }
            Choice::Corner(_) | Choice::Inspect(_) | Choice::Generator(_) => {}
            Choice::Color(color) => display.color = color,
            Choice::LargeCells(is_on) => self.controls.has_large_cells = is_on,
            Choice::BlankSheets(is_on) => self.controls.has_blank_sheets = is_on,
        }
    }

    fn change(&mut self, change: Change) -> Effects<Self> {
        let mut setup = self.setup.clone();
        let (op, size, most) = (setup.op, setup.table.size(), setup.most_blanks());
        let default_blanks = setup.default_blanks();
        match (change, &mut setup.quiz) {
            (Change::Op(other), _) if other != op => {
                return set_up(setup.with_tables(other, size));
            }
            (Change::Size(other), _) if other != size => {
                return set_up(setup.with_tables(op, other));
            }
            (Change::Quiz(true), quiz @ None) => {
                *quiz = Some(QuizSetup {
                    seed: None,
                    blanks: default_blanks,
                    feedback: Feedback::default(),
                });
            }
            (Change::Quiz(false), quiz) => *quiz = None,
            (Change::Blanks(text), Some(quiz)) => {
                match read_byte(&text).filter(|&count| (1..=most).contains(&count.into())) {
                    Some(count) => quiz.blanks = Blanks::Drawn(count.into()),
                    None => self.bad_entry = Some(BadEntry::Blanks),
                }
            }
            (Change::Feedback(feedback), Some(quiz)) => quiz.feedback = feedback,
            (Change::Picking(is_on), Some(_)) => self.controls.is_picking = is_on,
            (Change::NewQuiz, Some(quiz)) => {
                self.controls.is_picking = false;
                let seed = Some(self.draw_seed());
                if self.save_keeps_seed {
                    return self.start_over(&Work { seed, ..Work::default() });
                }
                (quiz.seed, quiz.blanks) = (seed, Blanks::Drawn(quiz.blanks.count()));
            }
            _ => {}
        }
        set_up((setup != self.setup).then_some(setup))
    }

    /// The first cell that is picked replaces the blanks that were drawn.
    fn pick(&self, place: Place) -> Effects<Self> {
        let mut setup = self.setup.clone();
        let (default_blanks, most) = (setup.default_blanks(), setup.most_blanks());
        let Some(quiz) = &mut setup.quiz else {
            return Vec::new();
        };
        let mut places = match &quiz.blanks {
            Blanks::Drawn(_) => Vec::new(),
            Blanks::Picked(places) => places.clone(),
        };
        match places.iter().position(|known| known.mirrors(place)) {
            Some(index) => _ = places.remove(index),
            None if places.len() < most => places.push(place),
            None => {}
        }
        quiz.seed = None;
        quiz.blanks = match places.is_empty() {
            true => default_blanks,
            false => Blanks::Picked(places),
        };
        set_up(Some(setup))
    }
}

fn set_up(setup: Option<Setup>) -> Effects<Table> {
    let effect = |mut setup: Setup| {
        // A new quiz selects its own first blank.
        if setup.quiz.is_some() {
            (setup.cell, setup.display.corner) = (None, None);
            setup.table = setup.table.with_operation(setup.op.operations()[0]);
        }
        Effect::SetUp(setup)
    };
    setup.map(effect).into_iter().collect()
}
