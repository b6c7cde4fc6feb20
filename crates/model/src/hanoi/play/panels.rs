//! What folds away until it is wanted. A change of set-up opens another link, so the game that was
//! there is kept.

use std::mem::discriminant;

use nimtower_core::hanoi::{ListFormat, MAX_LIST_MOVES};
use nimtower_core::random::Random;

use super::{Action, Cue, Match, Tone};
use crate::hanoi::review::Review;
use crate::hanoi::{BadEntry, Change, Field, Mode, OPTIONS, Setup, View, log};
use crate::options::{Feature, Keyword, keywords};
use crate::state::Effect;

/// Seeds are short enough to read out.
const SEEDS: u32 = 1_000_000;

keywords! {
    pub enum Panel {
        Setup = "setup",
        Challenges = "challenges",
        Views = "views",
        Review = "review",
        Share = "share",
    }
}

/// What the set-up form has to say about the last change.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Form {
    pub refused: Option<(Field, BadEntry)>,
    /// The fields that had to give way.
    pub yielded: Vec<Field>,
    /// The change that made them, and the set-up before it. Another choice of rules or mode starts
    /// from there, so that looking through them loses nothing.
    before: Option<(Change, Setup)>,
}

impl Match {
    pub fn panels(&self) -> Vec<Panel> {
        let mode = self.setup.mode;
        let is_offered = |panel: &Panel| match panel {
            Panel::Setup => self.shows(Feature::Setup),
            Panel::Challenges => self.career().is_some(),
            Panel::Views => mode != Mode::Race && self.shows(Feature::Views),
            // Only after the game, since it gives distances away.
            Panel::Review => {
                matches!(mode, Mode::Solo | Mode::Blind)
                    && self.ending().is_some()
                    && self.shows(Feature::Explain)
            }
            Panel::Share => self.shows(Feature::Share),
        };
        Panel::all().filter(is_offered).collect()
    }

    pub fn panel(&self) -> Option<Panel> {
        self.panel.filter(|panel| self.panels().contains(panel))
    }

    /// The views would show what the blind mode's cover hides.
    pub fn shows_views(&self) -> bool {
        !self.setup.views.is_empty() && self.setup.mode != Mode::Race && !self.is_covered()
    }

    pub fn form(&self) -> &Form {
        &self.form
    }

    /// None while it waits for a search.
    pub fn review(&self) -> Option<Review> {
        Some(Review::of(self.game().history(), &self.solver()?))
    }

    pub fn has_log(&self) -> bool {
        self.games.iter().any(|game| !game.log.is_empty())
    }

    pub fn log_csv(&self) -> String {
        log::csv(&self.games, self.setup.mode, self.solver().as_ref())
    }

    pub fn is_sound_on(&self) -> bool {
        self.sound.on
    }

    pub(super) fn open_panel(&mut self, panel: Option<Panel>) {
        (self.panel, self.form) = (panel, Form::default());
        self.consult();
    }

    pub(super) fn toggle_view(&mut self, toggled: View) {
        let is_open = |view: &View| self.setup.views.contains(view) != (*view == toggled);
        self.setup.views = View::all().filter(is_open).collect();
        self.relink();
    }

    /// Opens the panel that the link names. It is no part of the game, so the link then drops it.
    pub(super) fn open_linked_panel(&mut self) {
        if let Some(name) = self.opening.link.get("panel") {
            self.panel = Panel::from_keyword(name).or(self.panel);
            self.opening.link.set("panel", "");
            self.relink();
        }
    }

    fn relink(&mut self) {
        let own =
            self.opening.link.clone().only(OPTIONS).with("views", View::list(&self.setup.views));
        self.effects.push(Effect::Link(own));
    }

    pub(super) fn enter(&mut self, field: Field, text: &str) {
        match self.setup.read_field(field, text, self.fresh_seed()) {
            Ok(change) => self.change(change),
            Err(why) => self.form = Form { refused: Some((field, why)), ..Form::default() },
        }
    }

    pub(super) fn change(&mut self, change: Change) {
        let is_choice = matches!(change, Change::Rules(_) | Change::Mode(_));
        let before = match self.form.before.take() {
            Some((earlier, before)) if discriminant(&earlier) == discriminant(&change) => before,
            _ => self.setup.clone(),
        };
        let (mut setup, yielded) = before.changed(change);
        setup.views.clone_from(&self.setup.views);
        if matches!(change, Change::Mode(_)) && yielded.is_empty() {
            self.panel = None;
            self.cue(Cue::FocusBoard);
        }
        self.form = Form { refused: None, yielded, before: is_choice.then_some((change, before)) };
        self.effects.insert(0, Effect::SetUp(setup));
    }

    pub(super) fn take_on(&mut self, setup: Setup) {
        (self.panel, self.form) = (None, Form::default());
        let views = self.setup.views.clone();
        self.effects.push(Effect::SetUp(Setup { views, ..setup }));
        self.cue(Cue::FocusBoard);
    }

    pub(super) fn fresh_seed(&self) -> u64 {
        Random::new(self.opening.entropy).below(SEEDS).into()
    }

    pub(super) fn set_sound(&mut self, on: bool) {
        self.sound.on = on;
        if on {
            self.cue(Cue::Sound(Tone::Disk(1)));
        }
    }

    pub(super) fn download_log(&mut self) {
        self.cue(Cue::DownloadLog(self.log_csv()));
    }

    pub(super) fn download_moves(&mut self, format: ListFormat) {
        let (history, is_csv) = (self.game().history().clone(), format != ListFormat::Text);
        let (start, count) = (history.puzzle().start(), history.len().min(MAX_LIST_MOVES as u128));
        let moves = (0..count).map_while(move |count| Some(history.move_after(count)?.1));
        let written = move |text| Action::MovesWritten { text, is_csv };
        self.effects.push(Effect::start("export", format.write(start, moves), written));
    }
}
