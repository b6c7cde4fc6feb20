//! What the teacher's page finds in a class's work.

use std::rc::Rc;

use nimtower_model::teaching::discussion::{Count, Discussion, Finding};
use nimtower_model::teaching::page::{Action, Section};

use crate::code_of;
use crate::pupil::{LONG_TOWER, TOWER};
use crate::tab::Tab;
use crate::teacher::Page;

fn class(link: &str, works: &[&str]) -> Tab<Page> {
    let mut tab = Tab::<Page>::open("");
    tab.collect_class(&code_of(&[link]), &Vec::from_iter(works.chunks(1)));
    tab.act(Action::Show(Section::Discussion));
    tab
}

fn discuss(link: &str, works: &[&str]) -> Rc<Discussion> {
    class(link, works).model().discussed.1.clone().unwrap()
}

/// Each bar as `label:pupils`, with a `!` if it is right.
fn bars<T>(counts: &[Count<T>], label: impl Fn(&T) -> String) -> String {
    let bar = |it: &Count<T>| {
        format!("{}:{}{}", label(&it.value), it.pupils, if it.is_right { "!" } else { "" })
    };
    Vec::from_iter(counts.iter().map(bar)).join(" ")
}

fn charts(discussion: &Discussion) -> Vec<String> {
    let chart = |finding: &Finding| match finding {
        Finding::Scores(counts) | Finding::MoveCounts(counts) => {
            bars(counts, |it| format!("{it:?}"))
        }
        Finding::Answers(counts) => bars(counts, |it| it.clone().unwrap_or("others".into())),
        Finding::WrongAnswers(counts) => bars(counts, String::clone),
        Finding::WrongCells(counts) => {
            bars(counts, |(place, it)| format!("{}+{}={it}", place.cell.row, place.cell.column))
        }
        Finding::WastedMoves(_, counts) => {
            bars(counts, |(position, step)| format!("{position}/{step}"))
        }
        Finding::LosingMoves(counts) => bars(counts, |(_, step)| format!("[{step}]")),
        Finding::Texts(texts) => format!("{texts:?}"),
    };
    discussion.topics.iter().flat_map(|topic| &topic.findings).map(chart).collect()
}

#[test]
fn towers_give_move_counts_and_the_first_wasted_move() {
    let found = discuss(
        "hanoi?disks=2",
        &[TOWER, LONG_TOWER, LONG_TOWER, "moves=AB,BA,AB,AC,BC", "moves=AC", "x=1", ""],
    );
    assert_eq!((found.finished, found.opened), (4, 6));
    assert_eq!(charts(&found), ["3..=3:1! 4..=4:2 5..=5:1", "AA/AC:3 BA/BA:1"]);
}

#[test]
fn many_different_counts_share_bars_and_leave_nobody_out() {
    let works = Vec::from_iter(
        (0..20).map(|circles| format!("moves={}AB,AC,BC", "AB,BA,".repeat(circles))),
    );
    let found = discuss("hanoi?disks=2", &Vec::from_iter(works.iter().map(String::as_str)));
    assert_eq!(
        charts(&found)[0],
        "3..=3:1! 5..=9:3 11..=15:3 17..=21:3 23..=27:3 29..=33:3 35..=39:3 41..=41:1"
    );
}

#[test]
fn nim_gives_the_move_that_lost_a_won_game() {
    let found = discuss(
        "nim?heaps=2,1&seed=1",
        &["moves=1:1,1:0,2:0", "moves=2:0,1:0", "moves=2:0", "moves=1:0,2:0"],
    );
    assert_eq!(charts(&found), ["2..=2:1", "[2:0]:2 [1:0]:1"]);
}

#[test]
fn a_quiz_gives_scores_and_the_commonest_wrong_answers() {
    let found =
        discuss("table?mode=quiz&ask=2+3,5+7", &["answers=1,2", "answers=5,12", "answers=1,12"]);
    assert_eq!(charts(&found), ["0..=0:1 50..=50:1 100..=100:1!", "5+7=12:2 2+3=5:1"]);
}

#[test]
fn a_question_gives_each_pupils_first_answer() {
    let corrected = "answers=question_1_7&wrong=question_8";
    let works = [
        "answers=question_0_7",
        corrected,
        corrected,
        "answers=question_2_9&wrong=question_8",
        "answers=question_1_6",
    ];
    assert_eq!(
        charts(&discuss("lessons?ask=number&question=Q&key=7", &works)),
        ["7:1! 8:3 6:1", "8:3 9:1 6:1"]
    );
    let choice = "lessons?ask=choose&question=Q&key=2&choice1=a&choice2=b&choice3=c";
    assert_eq!(
        charts(&discuss(choice, &["answers=question_1_2&wrong=question_3"])),
        ["1:0 2:0! 3:1", "3:1"]
    );
}

#[test]
fn free_texts_are_listed_and_have_no_score() {
    let tab =
        class("lessons?ask=text&question=Why%3F", &["answers=question_0_Because", "step=question"]);
    let found = tab.model().discussed.1.as_ref().unwrap();
    assert_eq!((found.finished, charts(found)), (1, vec![r#"[(0, "Because")]"#.into()]));
    assert_eq!(tab.gradebook().pupils[0].total, None);
}

#[test]
fn the_best_and_the_poorest_solution_replay_side_by_side() {
    let mut tab = class("hanoi?disks=2", &["moves=AB", LONG_TOWER, TOWER]);
    let shown = |tab: &Tab<Page>| {
        let comparison = tab.model().comparison.as_ref().unwrap();
        let rows = Vec::from_iter(comparison.sides.iter().filter_map(|it| it.row(tab.gradebook())));
        (rows, comparison.moves, comparison.is_playing())
    };
    assert_eq!(shown(&tab), (vec![2, 1], 0, false));
    tab.act(Action::Play);
    tab.wait(1_500);
    assert_eq!(shown(&tab), (vec![2, 1], 2, true));
    tab.wait(60_000);
    assert_eq!(shown(&tab), (vec![2, 1], 4, false));
    tab.act(Action::Inspect(0, 0));
    assert_eq!(shown(&tab), (vec![1, 0], 0, false));
}

#[test]
fn the_towers_that_answer_a_question_replay_too() {
    let works = ["answers=question_0_ABACBC", "answers=question_0_ACCBACBC"];
    let tab = class("lessons?ask=solve&question=Q&beside=hanoi%3Fdisks%3D2", &works);
    assert_eq!(tab.model().comparison.as_ref().unwrap().most_moves(), 4);
}
