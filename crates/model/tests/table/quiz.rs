//! The quiz, and how it is saved.

use nimtower_core::nimber::table::Cell;
use nimtower_core::nimber::table::Operation::{self, Add, Mul};
use nimtower_model::saving::{Record, Sort, Storage};
use nimtower_model::state::Model;
use nimtower_model::stored;
use nimtower_model::table::{
    Action, Blank, Change, Cue, Look, Mistake, Panel, QuizAction, SavedQuiz, Sheet, Table, Unsent,
};

use crate::tab::{Device, Tab};
use crate::{cells, link, open, place, replayed};

/// Asks for 6 ⊕ 15 = 9, 7 ⊕ 14 = 9 and 4 ⊕ 9 = 13.
const QUIZ: &str = "mode=quiz&seed=7&blanks=3";

fn play(tab: &mut Tab<Table>, action: QuizAction) {
    tab.act(Action::Quiz(action));
}

fn answer(tab: &mut Tab<Table>, answers: &[u8]) {
    for answer in answers {
        if !tab.model().is_asking() {
            play(tab, QuizAction::NextBlank);
        }
        play(tab, QuizAction::Edit(answer.to_string()));
        play(tab, QuizAction::Check);
    }
}

fn answers(tab: &Tab<Table>) -> String {
    Table::write_work(&tab.model().work()).get("answers").unwrap().into()
}

#[test]
fn a_seed_gives_the_same_blanks_for_ever() {
    let blanks = open(QUIZ).model().quiz().unwrap().blanks.clone();
    let places: Vec<_> = blanks.iter().map(|blank| blank.place).collect();
    assert_eq!(places, [place(Add, 6, 15), place(Add, 7, 14), place(Add, 4, 9)]);
}

#[test]
fn a_quiz_can_ask_every_cell_and_hides_mirror_images() {
    let is_open = |look: &Look| look.value.is_none() && look.shade.is_none();
    assert_eq!(cells("mode=quiz&op=mul&size=4&blanks=10", is_open).len(), 16);
    assert_eq!(cells("mode=quiz&op=both&size=2&blanks=6", is_open).len(), 4);
    let open = cells("mode=quiz&seed=1", is_open);
    assert!(open.iter().all(|&(row, column)| row > 1 && open.contains(&(column, row))));
}

#[test]
fn only_the_first_answer_counts_and_a_wrong_one_stands_in_its_cell() {
    let mut tab = open(QUIZ);
    answer(&mut tab, &[21]);
    play(&mut tab, QuizAction::Edit("9".into()));
    play(&mut tab, QuizAction::Check);
    let sheet = Sheet::in_view(tab.model(), Add);
    assert_eq!(sheet.text(Cell::new(15, 6)).unwrap(), "21");
    answer(&mut tab, &[9, 13]);
    let outcome = replayed(&tab);
    assert_eq!((outcome.complete, outcome.score, outcome.moves), (true, 66, 3));
    assert_eq!(tab.score(), Some(66));
}

#[test]
fn one_enter_too_many_erases_nothing() {
    let mut tab = open(QUIZ);
    answer(&mut tab, &[9, 9, 13]);
    assert_eq!(tab.cues.last(), Some(&Cue::FocusResult));
    play(&mut tab, QuizAction::Check);
    play(&mut tab, QuizAction::NextBlank);
    tab.act(Action::Confirm(Add));
    assert_eq!(answers(&tab.reload()), "9,9,13");
}

#[test]
fn trying_again_is_counted_and_can_be_taken_back() {
    let mut tab = open(QUIZ);
    answer(&mut tab, &[1, 9, 13]);
    play(&mut tab, QuizAction::TryAgain);
    assert_eq!(answers(&tab), "-,-,-");
    play(&mut tab, QuizAction::Undo);
    assert_eq!((answers(&tab), replayed(&tab).assisted), ("1,9,13".into(), false));

    play(&mut tab, QuizAction::TryAgain);
    let mut tab = tab.reload();
    answer(&mut tab, &[9, 9, 13]);
    assert_eq!((tab.model().work().retries, replayed(&tab).assisted), (1, true));
}

#[test]
fn answers_that_are_held_back_give_nothing_away_and_can_be_changed() {
    let mut tab = open(&format!("{QUIZ}&feedback=end"));
    answer(&mut tab, &[1, 9]);
    tab.act(Action::Select(place(Add, 15, 6)));
    assert!(miniserde::json::to_string(&tab.model().snapshot()).ends_with("null}"));
    let sheet = Sheet::in_view(tab.model(), Add);
    let (wrong, right) = (sheet.look(Cell::new(6, 15)), sheet.look(Cell::new(7, 14)));
    assert_eq!([wrong.value, wrong.shade, right.value, right.shade], [None; 4]);
    answer(&mut tab, &[9, 13]);
    assert_eq!(tab.score(), Some(100));
}

#[test]
fn blanks_are_picked_by_hand() {
    let mut tab = open("op=both&mode=quiz");
    tab.act(Action::Open(Some(Panel::Setup)));
    tab.act(Action::SetUp(Change::Picking(true)));
    for picked in [place(Add, 5, 7), place(Mul, 2, 3), place(Mul, 4, 4), place(Mul, 3, 2)] {
        tab.act(Action::Select(picked));
    }
    assert_eq!(link(&tab), "op=both&mode=quiz&ask=5+7,4*4");
    let mut tab = tab.reload();
    answer(&mut tab, &[2, 6]);
    assert_eq!(tab.score(), Some(100));
}

#[test]
fn two_tabs_join_their_answers() {
    let device = Device::default();
    let [mut first, mut second, idle] = [(); 3].map(|()| device.open::<Table>(QUIZ));
    answer(&mut first, &[1]);
    second.widget.apply(Action::Select(place(Add, 4, 9)), 0);
    second.widget.apply(Action::Quiz(QuizAction::Edit("13".into())), 0);
    play(&mut second, QuizAction::Check);
    [second, first, idle].into_iter().for_each(Tab::close);
    assert_eq!(answers(&device.open(QUIZ)), "1,-,13");
}

#[test]
fn a_stale_tab_does_not_undo_trying_again() {
    let device = Device::default();
    let mut first = device.open::<Table>(QUIZ);
    answer(&mut first, &[1]);
    let mut stale = device.open::<Table>(QUIZ);
    play(&mut stale, QuizAction::Edit("2".into()));
    answer(&mut first, &[9, 13]);
    play(&mut first, QuizAction::TryAgain);
    play(&mut stale, QuizAction::Check);
    stale.close();
    assert_eq!(answers(&device.open(QUIZ)), "-,-,-");
}

#[test]
fn a_half_done_quiz_is_offered_again() {
    for query in ["op=mul&base=2&mode=quiz", "mode=quiz&ask=1+2,3+4&feedback=end"] {
        let device = Device::default();
        let mut tab = device.open::<Table>(query);
        answer(&mut tab, &[1]);
        let (setup, work) = (tab.model().setup().clone(), tab.model().work());
        tab.close();
        let offer = device.open::<Table>("").widget.link_to_resume(&Default::default());
        let resumed = device.open::<Table>(&offer.unwrap().to_query());
        let model = resumed.model();
        assert_eq!((&model.setup().quiz, model.setup().display), (&setup.quiz, setup.display));
        assert_eq!(model.work().answers, work.answers);
    }
}

#[test]
fn the_link_without_work_has_none_of_the_answers_that_it_came_with() {
    let mut tab = open(&format!("{QUIZ}&answers=1,-,-"));
    answer(&mut tab, &[9]);
    assert_eq!(tab.widget.link_without_work().to_query(), QUIZ);
    assert_eq!(answers(&tab.reload()), "1,9,-");
}

#[test]
fn wrong_answers_are_diagnosed() {
    let mistake = |operation: Operation, row, column, answer| {
        let (place, answer) = (place(operation, row, column), Some(answer));
        Blank { place, answer }.mistake()
    };
    assert_eq!(mistake(Add, 5, 7, 2), None);
    assert_eq!(mistake(Add, 5, 7, 12), Some(Mistake::Ordinary));
    assert_eq!(mistake(Add, 5, 7, 13), Some(Mistake::OtherOperation));
    assert_eq!(mistake(Add, 5, 7, 7), Some(Mistake::Digit(4)));
    assert_eq!(mistake(Mul, 3, 3, 9), Some(Mistake::Ordinary));
    assert_eq!(mistake(Mul, 3, 3, 3 + 2 + 2 + 1), Some(Mistake::Carried));
}

#[test]
fn every_saved_format_stays_readable() {
    let second = include_str!("../fixtures/table-quiz-v2.json");
    for fixture in [include_str!("../fixtures/table-quiz-v1.json"), second] {
        let device = Device::default();
        device.storage.set("table//add/16/4/7/", fixture).unwrap();
        assert_eq!(answers(&device.open("mode=quiz&blanks=4&seed=7")), "3,-,12,-");
    }
    let saved: SavedQuiz = stored::decode(second).unwrap();
    assert_eq!(stored::encode(&saved), second.trim());
    assert_eq!(saved.summary("add/16/4/7/").sort, Sort::Unfinished);
}

#[test]
fn a_half_typed_answer_is_at_its_blank_when_the_tab_comes_back() {
    let mut tab = open(QUIZ);
    play(&mut tab, QuizAction::NextBlank);
    play(&mut tab, QuizAction::Edit("1".into()));
    assert_eq!(tab.device.open::<Table>(QUIZ).model().typed(), "", "another tab");

    let mut tab = tab.come_back(60_000, 2);
    assert_eq!(tab.model().typed(), "1");
    assert_eq!(tab.model().setup().selection(), Some(place(Add, 7, 14)));
    play(&mut tab, QuizAction::Check);
    assert_eq!(tab.reload().model().typed(), "");
}

#[test]
fn a_half_typed_answer_goes_if_another_tab_has_answered() {
    let mut tab = open(QUIZ);
    play(&mut tab, QuizAction::Edit("1".into()));
    answer(&mut tab.device.open(QUIZ), &[9]);
    assert_eq!(tab.reload().model().typed(), "");
}

#[test]
fn version_1_of_a_half_typed_answer_opens() {
    let kept = stored::decode(include_str!("../fixtures/table-unsent-v1.json"));
    assert_eq!(kept, Ok(Unsent { blank: 1, text: "1".into() }));
}
