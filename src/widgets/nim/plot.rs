//! The panel that computes and plots a game's Grundy sequence.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use nimtower_core::impartial::{MAX_VALUES, Period};
use nimtower_model::nim::Plot;
use nimtower_model::options::Feature;
use yew::{Html, html};

use super::game::Game;
use super::words;
use crate::browser::task::{self, Task};
use crate::i18n::{Lang, nim as text};
use crate::ui::{Button, handler, progress};

/// The panel's name, which is also the one that `hide` knows it by.
pub const TOOL: &str = "views";
/// The first is enough to prove the periods of Kayles and Dawson's chess.
const COUNTS: [usize; 5] = [200, 1_000, 10_000, 100_000, MAX_VALUES];
/// With more columns than this, dots are drawn small.
const SPARSE_COLUMNS: usize = 200;

#[derive(Default)]
enum Stage {
    #[default]
    Wanted,
    Working {
        _task: Task,
    },
    Cancelled,
    Done(Plot),
}

#[derive(Default)]
pub struct Plotter {
    /// Indices into the board's games and into [`COUNTS`].
    game: Cell<usize>,
    count: Cell<usize>,
    share: Cell<f32>,
    stage: RefCell<Stage>,
}

impl Plotter {
    pub fn stop(&self) {
        self.stage.replace(Stage::Cancelled);
    }
}

/// Work goes on only while the panel is open.
pub fn follow_panel(game: &Rc<Game>) {
    let is_open = game.wire.is_open(TOOL) && game.wire.shows(Feature::Views);
    let stage = &mut *game.plotter.stage.borrow_mut();
    match stage {
        Stage::Wanted if is_open => *stage = start(game).unwrap_or(Stage::Cancelled),
        Stage::Working { .. } if !is_open => *stage = Stage::Wanted,
        _ => {}
    }
}

fn start(game: &Rc<Game>) -> Option<Stage> {
    let Plotter { count, share, .. } = &game.plotter;
    let games = game.state.borrow().setup().heap_games();
    let job = games
        .get(game.plotter.game.get())?
        .sequence(COUNTS[count.get()]);
    let job = job.ok()?;
    share.set(0.0);
    let on_progress = handler(game, |game, share| {
        game.plotter.share.set(share);
        game.wire.redraw();
    });
    let on_done = handler(game, |game, plot| {
        game.plotter.stage.replace(Stage::Done(plot));
        game.wire.redraw();
    });
    let _task = Task::spawn(async move {
        let sequence = task::run(job, |share| on_progress.emit(share)).await;
        on_done.emit(task::run(Plot::job(sequence), |_| ()).await);
    });
    Some(Stage::Working { _task })
}

pub fn view(game: &Rc<Game>, lang: Lang) -> Html {
    let cancel = handler(game, |game, ()| {
        game.plotter.stop();
        game.wire.focus_later("[data-panel] [aria-pressed=true]");
        game.wire.redraw();
    });
    let share = game.plotter.share.get();
    let (summary, body) = match &*game.plotter.stage.borrow() {
        Stage::Done(plot) => (period(plot, lang), figure(plot, lang)),
        Stage::Cancelled => (text::plot_cancelled(lang).into(), Html::default()),
        _ => (
            String::new(),
            progress(lang, text::plot_working(lang), share, cancel),
        ),
    };
    let games = game.state.borrow().setup().heap_games();
    let names = games.iter().map(|rule| words::name(lang, rule)).collect();
    let counts = COUNTS.map(|count| lang.count(count as u128)).into();
    html! {
        <>
            <div class="row fields">
                if games.len() > 1 { { options(game, text::game(lang), names, |it| &it.game) } }
                { options(game, text::plot_count(lang), counts, |it| &it.count) }
            </div>
            <p class="nim-period" role="status">{ summary }</p>
            { body }
        </>
    }
}

/// Buttons that each set one of the plotter's indices and start the work again.
fn options(
    game: &Rc<Game>,
    label: &'static str,
    names: Vec<String>,
    index_of: fn(&Plotter) -> &Cell<usize>,
) -> Html {
    let buttons = names.into_iter().enumerate().map(|(index, name)| {
        let button = Button::new(name).pressed(index_of(&game.plotter).get() == index);
        button.on_click(handler(game, move |game, ()| {
            index_of(&game.plotter).set(index);
            game.plotter.stage.replace(Stage::Wanted);
            game.wire.redraw();
        }))
    });
    html! {
        <div class="field" role="group" aria-label={label}>
            <span class="label" aria-hidden="true">{ label }</span>
            <div class="row">{ for buttons }</div>
        </div>
    }
}

fn period(plot: &Plot, lang: Lang) -> String {
    match plot.period {
        Some(Period { length, start }) => text::Period { length, start }.text(lang),
        None => text::NoPeriod { count: plot.count }.text(lang),
    }
}

fn figure(plot: &Plot, lang: Lang) -> Html {
    let (columns, rows, last) = (plot.columns, plot.rows, plot.count - 1);
    let band = plot.period.map(|Period { length, start }| {
        let (from, to) = (plot.column_of(start), plot.column_of(start + length - 1));
        format!("M{from} 0H{}V{rows}H{from}z", to + 1)
    });
    let values: Vec<_> = plot.first_values.iter().map(u32::to_string).collect();
    html! {
        <>
            <div class="nim-plot" role="img" aria-label={text::PlotPicture { last, largest: plot.largest }.text(lang)}>
                <div class="axis up"><span>{ plot.largest }</span><span>{ 0 }</span></div>
                <svg viewBox={format!("0 0 {columns} {rows}")} preserveAspectRatio="none"
                    class={(columns > SPARSE_COLUMNS).then_some("dense")}>
                    <path class="band" d={band} />
                    <path class="dots" transform="translate(.5 .5)" d={plot.dots.clone()} />
                </svg>
                <div class="axis along">
                    <span>{ 0 }</span>
                    <span>{ text::plot_axis(lang) }</span>
                    <span>{ lang.count(last as u128) }</span>
                </div>
            </div>
            if let Some(period) = plot.period {
                <p class="note">{ text::PeriodProof { start: period.start }.text(lang) }</p>
            }
            <p class="note">{ text::FirstValues { values: values.join(", ") }.text(lang) }</p>
        </>
    }
}
