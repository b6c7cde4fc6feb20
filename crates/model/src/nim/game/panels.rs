//! The open panel, with the strip and the plot.

use nimtower_core::impartial::{HeapGame, MAX_VALUES};
use nimtower_core::work::Job;

use super::{Action, Cue, Game, Panel, PlotAction};
use crate::nim::plot::Plot;
use crate::nim::setup::{Setup, Views};
use crate::nim::strip::Strip;
use crate::options::Keyword;
use crate::state::{Effect, Effects};

const PLOT_JOB: &str = "plot";
/// The strip reaches this heap, or the largest on the board.
const LEAST_STRIP: u32 = 20;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum PlotState {
    #[default]
    Wanted,
    /// With the share that is done.
    Working(f32),
    Cancelled,
    Done(Plot),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Plotter {
    /// The number of values.
    pub count: usize,
    pub state: PlotState,
}

impl Plotter {
    /// The first is enough to prove the periods of Kayles and Dawson's chess.
    pub const COUNTS: [usize; 5] = [200, 1_000, 10_000, 100_000, MAX_VALUES];
}

impl Default for Plotter {
    fn default() -> Self {
        Self { count: Self::COUNTS[0], state: PlotState::Wanted }
    }
}

impl Game {
    /// The panels that can be opened.
    pub fn panels(&self) -> Vec<Panel> {
        let has_sequence = self.sequence_game().is_some();
        let fits = |panel: &Panel| has_sequence || !matches!(panel, Panel::Strip | Panel::Plot);
        let shown = Panel::all().filter(|panel| self.shows(panel.feature()));
        shown.filter(fits).collect()
    }

    pub fn panel(&self) -> Option<Panel> {
        self.panel.filter(|panel| self.panels().contains(panel))
    }

    pub fn plotter(&self) -> &Plotter {
        &self.plotter
    }

    /// The game that the strip and the plot show.
    pub fn sequence_game(&self) -> Option<HeapGame> {
        self.setup().sequence_games().get(self.shown_game).cloned()
    }

    pub fn strip(&self) -> Option<Strip> {
        let last = self.largest_heap().max(LEAST_STRIP);
        Some(Strip::new(&self.sequence_game()?, last))
    }

    /// The heap whose moves the strip shows.
    pub fn selected_heap(&self) -> u32 {
        self.selected_heap.unwrap_or_else(|| match self.sheet() {
            Some(sheet) => sheet.blank().or(self.setup().fill).unwrap_or(0),
            None => self.largest_heap(),
        })
    }

    fn largest_heap(&self) -> u32 {
        let (game, heaps) = (self.sequence_game(), self.setup().start.heaps().iter());
        let own = heaps.filter(|heap| game.as_ref() == Some(&heap.game));
        own.map(|heap| heap.size).max().unwrap_or(0)
    }

    /// In a strip that is filled in, the heaps past the blank would give it away.
    pub(super) fn select_heap(&mut self, heap: u32) -> Effects<Self> {
        let last = match self.sheet() {
            Some(sheet) => sheet.blank().or(self.setup().fill).unwrap_or(0),
            None => self.largest_heap().max(LEAST_STRIP),
        };
        self.selected_heap = Some(heap.min(last));
        Vec::new()
    }

    pub(super) fn open_panel(&mut self, panel: Option<Panel>) -> Effects<Self> {
        self.panel = panel;
        self.follow_panel()
    }

    pub(super) fn show_game(&mut self, index: usize) -> Effects<Self> {
        if index < self.setup().sequence_games().len() {
            (self.shown_game, self.selected_heap) = (index, None);
            self.plotter.state = PlotState::Wanted;
        }
        self.follow_panel()
    }

    pub(super) fn plot(&mut self, action: PlotAction) -> Effects<Self> {
        self.plotter.state = match action {
            PlotAction::Count(count) => {
                self.plotter.count = count;
                PlotState::Wanted
            }
            PlotAction::Progress(share) => PlotState::Working(share),
            PlotAction::Done(plot) => PlotState::Done(plot),
            PlotAction::Cancel => {
                self.plotter.state = PlotState::Cancelled;
                return vec![Effect::Cancel(PLOT_JOB), Effect::Cue(Cue::FocusPlot)];
            }
        };
        self.follow_panel()
    }

    /// Work on the plot goes on only while its panel is open.
    pub(super) fn follow_panel(&mut self) -> Effects<Self> {
        match (&self.plotter.state, self.panel() == Some(Panel::Plot)) {
            (PlotState::Wanted, true) => self.start_plot().into_iter().collect(),
            (PlotState::Working(_), false) => {
                self.plotter.state = PlotState::Wanted;
                vec![Effect::Cancel(PLOT_JOB)]
            }
            _ => Vec::new(),
        }
    }

    fn start_plot(&mut self) -> Option<Effect<Self>> {
        let sequence = self.sequence_game()?.sequence(self.plotter.count).ok()?;
        let job = Job::new(|pace| async move { Plot::draw(pace.run(sequence).await, pace).await });
        self.plotter.state = PlotState::Working(0.0);
        let start = Effect::start(PLOT_JOB, job, |plot| Action::Plot(PlotAction::Done(plot)));
        Some(start.reporting(|share| Action::Plot(PlotAction::Progress(share))))
    }

    /// On the site, the link keeps the analysis open through a reload. Inside another widget, a
    /// look at it must not change the set-up that is handed out.
    pub(super) fn link_with_views(&self) -> Option<Effect<Self>> {
        let setup = self.with_views(self.setup().clone());
        let link = || Effect::Link(setup.write().merged(&self.linked.write()));
        self.opening.is_site.then(link)
    }

    pub(super) fn with_views(&self, setup: Setup) -> Setup {
        let given = self.setup().views;
        let views = Views {
            analysis: self.wants_analysis && (self.opening.is_site || given.analysis),
            plot: given.plot && self.panel == Some(Panel::Plot),
            strip: given.strip && self.panel == Some(Panel::Strip),
        };
        Setup { views, ..setup }
    }
}
