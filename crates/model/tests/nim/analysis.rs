//! The analysis and the plot.

use nimtower_core::impartial::GrundySequence;
use nimtower_core::nimber::mex;
use nimtower_core::random::Random;
use nimtower_model::nim::{Action, Panel, Plot, PlotAction, PlotState};

use crate::{GAMES, open};

#[test]
fn each_mex_has_its_moves_and_each_move_its_own_words() {
    let random = &mut Random::new(2);
    for game in GAMES {
        let mut board = open(&format!("game={game}")).model().board().clone();
        while let Some(&next) = random.pick(&board.moves()) {
            let analysis = board.analysis();
            for part in &analysis.parts {
                let by_value = board.moves_by_value(part.place);
                assert!(by_value.keys().eq(&part.options), "{game}");
                assert_eq!(mex(&part.options), part.value, "{game}");
                for (value, moves) in by_value {
                    let sum = analysis.nim_sum ^ part.value ^ value;
                    assert!(moves.iter().all(|&it| board.after(it).unwrap().nim_sum() == sum));
                }
            }
            let mut said = Vec::new();
            for step in board.moves() {
                let wins = !board.after(step).unwrap().mover_wins();
                assert_eq!(analysis.winning_moves.contains(&step), wins, "{game}");
                assert_eq!(board.read_move(&step.to_string()), Some(step));
                let words = board.put_in_words(step).unwrap();
                assert!(!said.contains(&words), "{words:?}");
                said.push(words);
            }
            board.play(next).unwrap();
        }
    }
}

#[test]
fn the_plot_is_worked_out_only_while_its_panel_is_open() {
    let mut tab = open("game=kayles&plot=1");
    let state = |tab: &crate::Tab| tab.model().plotter().state.clone();
    assert!(matches!(state(&tab), PlotState::Done(plot) if plot.period.unwrap().length == 12));
    tab.begin(Action::Plot(PlotAction::Count(1000)));
    tab.act(Action::Open(None));
    assert_eq!(state(&tab), PlotState::Wanted);
    tab.act(Action::Open(Some(Panel::Plot)));
    assert!(matches!(state(&tab), PlotState::Done(plot) if plot.count == 1000));
    assert_eq!(state(&open("plot=1&hide=views")), PlotState::Wanted);
}

#[test]
fn the_plot_keeps_a_single_rare_value_among_a_million() {
    let mut values = vec![0; 1_000_000];
    values[999_999] = 5000;
    let period = None;
    let plot = Plot::job(GrundySequence { values, period }).finish();
    assert_eq!(plot.dots[..2], [(399, 0), (0, 99)]);
    assert_eq!(plot.dots.len(), 401);
}
