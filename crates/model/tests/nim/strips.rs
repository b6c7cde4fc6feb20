//! The strip of Grundy values, to look at and to fill in.

use nimtower_core::impartial::HeapGame;
use nimtower_core::random::Random;
use nimtower_model::nim::{Action, FormAction, Hint, Refusal, Remainder, Verdict};
use nimtower_model::state::Model;

use crate::{Tab, after, board, change, judge, link, open};

fn answer(tab: &mut Tab, text: impl ToString) -> Option<Verdict> {
    tab.act(Action::Answer(text.to_string()));
    tab.model().feedback().map(|it| it.verdict)
}

#[test]
fn a_heap_lists_its_remainders_with_the_nim_sums_of_splits() {
    let strip = open("game=kayles&strip=1").model().strip().unwrap();
    let found: Vec<_> =
        strip.remainders(4).iter().map(|it| (it.left, it.right, it.value)).collect();
    assert_eq!(found, [(3, 0, 3), (2, 1, 3), (2, 0, 2), (1, 1, 0)]);
    assert_eq!((strip.options(4), strip.values()[4]), (vec![0, 2, 3], 1));
}

#[test]
fn a_wrong_answer_is_explained_and_costs_its_share_once() {
    let mut tab = open("game=kayles&fill=4&answers=0,1,2,3");
    let (left, right, value) = (1, 1, 0);
    assert_eq!(answer(&mut tab, 0), Some(Verdict::Reached(Remainder { left, right, value })));
    assert_eq!(answer(&mut tab, 4), Some(Verdict::NotLeast));
    assert_eq!(answer(&mut tab, " "), None);
    answer(&mut tab, "one");
    assert_eq!(tab.model().refusal(), Some(&Refusal::NotAValue));
    assert_eq!(tab.score(), None);
    assert_eq!(answer(&mut tab, 1), Some(Verdict::Right));
    assert_eq!((tab.score(), tab.model().work().answers), (Some(80), vec![0, 1, 2, 3, 0, 1]));
}

#[test]
fn nothing_but_the_second_hint_gives_a_blank_away() {
    let mut tab = after("fill=9&answers=0,1&analysis=1&strip=1", &[Action::SelectHeap(7)]);
    let game = tab.model();
    assert_eq!((game.selected_heap(), game.panel(), game.shows_analysis()), (2, None, false));
    for hint in [Hint::Options, Hint::Value(2)] {
        tab.act(Action::Hint);
        assert_eq!(tab.model().hint(), Some(hint));
    }
    assert!(tab.model().work().assisted);
}

#[test]
fn the_strip_of_a_sum_is_handed_out_and_leads_back_to_the_board() {
    let mut tab = open("heaps=3,7@kayles");
    change(&mut tab, FormAction::Fill(Some(HeapGame::kayles())));
    change(&mut tab, FormAction::FillUpTo("8".into()));
    assert_eq!(link(&tab), "game=kayles&heaps=3@nim,7&fill=8");
    change(&mut tab, FormAction::Fill(None));
    assert_eq!(board(&tab), "3@nim,7");
}

#[test]
fn the_live_score_is_the_replayed_one_through_reloads() {
    let random = &mut Random::new(3);
    for game in ["nim", "kayles", "dawson", "grundy", "subtract:1,3,4", "4.07"] {
        let mut tab = open(&format!("game={game}&fill=9"));
        let mut missed = Vec::new();
        while let Some(right) = tab.model().sheet().unwrap().solution() {
            tab = tab.reload();
            let given = random.below(6).checked_sub(3).unwrap_or(right);
            answer(&mut tab, given);
            missed.extend(tab.model().sheet().unwrap().blank().filter(|_| given != right));
        }
        missed.dedup();
        let replayed = judge(&tab.widget.link_with_work());
        assert_eq!((replayed.complete, replayed.score), (true, 100 - 10 * missed.len() as u8));
        assert_eq!(tab.score(), Some(replayed.score));
    }
}

#[test]
fn a_verdict_goes_when_the_next_answer_is_typed() {
    let mut tab = open("game=kayles&fill=4");
    assert_eq!(answer(&mut tab, 5), Some(Verdict::NotLeast));
    tab.act(Action::TypeAnswer("0".into()));
    assert_eq!(tab.model().feedback(), None);
}
