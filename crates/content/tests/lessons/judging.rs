//! Each goal's verdicts, and the hints that go with them.

use nimtower_model::lesson::{Finding, LONGEST_TYPED, Step, Verdict};

use crate::compile_step;

/// A step with a hint for each of these mistakes, whose text is the mistake itself.
fn step(settings: &str, mistakes: &[&str]) -> Step {
    let parts = mistakes.iter().map(|it| format!("### wrong {it}\n{it}\n"));
    compile_step(settings, &parts.collect::<String>()).unwrap()
}

#[track_caller]
fn assert_missed(step: &Step, answer: &str, finding: Finding, hint: &str) {
    let Verdict::Missed(miss) = step.judge(answer) else {
        panic!("{answer} is {:?}", step.judge(answer));
    };
    assert_eq!(miss.finding, finding);
    assert_eq!(step.question.as_ref().unwrap().hints[miss.hint.unwrap()].text.plain(), hint);
}

#[track_caller]
fn assert_all(step: &Step, answers: &[&str], verdict: Verdict) {
    for answer in answers {
        assert_eq!(step.judge(answer), verdict, "{answer}");
    }
}

#[test]
fn a_number_may_be_grouped_but_is_never_a_fraction() {
    let step = &step("goal: number {{moves disks=10}}", &["1024", "less"]);
    assert_all(step, &["1023", " 1,023 ", "1.023", "1 023", "1'023"], Verdict::Met);
    assert_all(step, &["", "10.23", "102,3", "-1023", "many"], Verdict::Open);
    assert_missed(step, "1.024", Finding::Wrong, "1024");
    assert_missed(step, "100", Finding::Wrong, "less");
    assert_missed(step, "2000", Finding::Wrong, "general");
}

#[test]
fn a_typed_answer_has_a_limit() {
    let step = &step("goal: number {{nim 1+2}}", &[]);
    assert_eq!(step.judge(&format!("{:0LONGEST_TYPED$}", 3)), Verdict::Met);
    assert_eq!(step.judge(&format!("0{:0LONGEST_TYPED$}", 3)), Verdict::Open);
}

#[test]
fn a_list_is_told_where_it_goes_wrong() {
    let step = &step("goal: numbers {{grundy kayles 2..5}}", &["2,3,4"]);
    assert_all(step, &["2,3,1,4", "2 3 1 4", "2; 3; 1; 4,"], Verdict::Met);
    assert_missed(step, "2, 3, 4, 5", Finding::WrongAt(3), "2,3,4");
    assert_missed(step, "2,3,1", Finding::Length(4), "general");
}

#[test]
fn each_wrong_choice_has_its_own_hint() {
    let choices = "### choice\na\n\nnot a\n### choice right\nb\n### choice\nc\n\nnot c";
    let step = &compile_step("goal: choose", choices).unwrap();
    assert_all(step, &["2"], Verdict::Met);
    assert_all(step, &["0", "4"], Verdict::Open);
    assert_missed(step, "3", Finding::Wrong, "not c");
}

#[test]
fn an_equation_takes_any_solution() {
    let step = &step("goal: equation x^3 = 1", &["4"]);
    assert_all(step, &["1", "2", "3", "1+2"], Verdict::Met);
    assert_missed(step, "0b100", Finding::Gives("14".into()), "4");
    assert_all(step, &["x", "1)+(0", "[w^w^100+w+5]^[7^9999]"], Verdict::Open);
}

#[test]
fn an_expression_must_use_its_words() {
    let step = &step("widget: calc; goal: evaluate 1 using 4 *", &[]);
    assert_eq!(step.solution().unwrap(), "4*15");
    assert_all(step, &["15 × 0x4"], Verdict::Met);
    assert_missed(step, "14*8", Finding::Gives("10".into()), "general");
    assert_missed(step, "2*3+14+14", Finding::Lacks("4".into()), "general");
    assert_missed(step, "4+5", Finding::Lacks("*".into()), "general");
}

#[test]
fn a_cell_is_judged_by_the_table() {
    let product = &step("widget: table?op=mul; goal: cell row=4 value=1", &["value=1"]);
    assert_all(product, &["4,15"], Verdict::Met);
    assert_all(product, &["4,16", "4"], Verdict::Open);
    assert_missed(product, "15,4", Finding::Holds("15 ⊗ 4 = 1".into()), "value=1");
    assert_all(&step("widget: table; goal: cell 5,7", &[]), &["5,7", "7,5"], Verdict::Met);
}

#[test]
fn a_tower_is_judged_as_it_is_played() {
    let fewest = &step("widget: hanoi?disks=2; goal: fewest", &["moves AC", "detour"]);
    assert_all(fewest, &["ABACBC"], Verdict::Met);
    assert_all(fewest, &["AB", "ABAC", "BA", "ABA", "ABABBC"], Verdict::Open);
    assert_missed(fewest, "AC", Finding::Astray, "moves AC");
    assert_missed(fewest, "ABBA", Finding::Astray, "detour");
    assert_missed(fewest, "ABACBAAC", Finding::TooLong(4), "general");

    let solve = &step("widget: hanoi?disks=2&max-moves=4; goal: solve", &["position ?B"]);
    assert_all(solve, &["ABACBC", "ABACBAAC"], Verdict::Met);
    assert_missed(solve, "ACAB", Finding::Astray, "position ?B");
    assert_missed(solve, "ABBAABBA", Finding::Lost, "general");

    let reach = &step("widget: hanoi?disks=3; goal: reach ??C", &[]);
    assert_eq!(reach.solution().unwrap(), "ACABCBAC");
}

#[test]
fn a_judged_game_has_a_limit() {
    let step = &step("widget: hanoi?disks=1; goal: solve", &[]);
    let dawdling = "ABBA".repeat(2499);
    assert_eq!(step.judge(&format!("{dawdling}ABBC")), Verdict::Met);
    assert_missed(step, &format!("{dawdling}ABBAAC"), Finding::Wrong, "general");
}

#[test]
fn a_duel_must_be_won() {
    let step = &step("widget: hanoi?mode=duel&disks=3; goal: solve", &[]);
    assert_eq!(step.solution().unwrap(), "ACABCBACBABCAC");
}

#[test]
fn a_lost_game_names_the_move_that_lost_it() {
    let step = &step("widget: nim?heaps=2,3; goal: win", &["moves 1:0"]);
    assert_all(step, &["2:2,1:1,2:1,1:0,2:0"], Verdict::Met);
    assert_all(step, &["1:0", "2:2,1:1", "9:9"], Verdict::Open);
    assert_missed(step, "1:0,2:0", Finding::GaveAway(1), "moves 1:0");
    assert_missed(step, "2:2,1:1,2:0,1:0", Finding::GaveAway(2), "general");
    // The computer would never have played 2:1 here.
    assert_ne!(step.judge("1:0,2:1,2:0"), Verdict::Met);
}

#[test]
fn the_winning_move_is_the_first() {
    let step = &step("widget: nim?heaps=1,2,7; goal: winning-move", &[]);
    assert_all(step, &["3:3"], Verdict::Met);
    assert_missed(step, "3:4,3:3", Finding::LeavesWin, "general");
}

#[test]
fn answers_are_taken_as_people_write_them() {
    let number = &step("goal: number {{count 11}}", &[]);
    assert_all(number, &["x = 11", "=11", "11 Züge", "disk 11."], Verdict::Met);
    assert_all(number, &["11 or 12", "5+6 = 11", "x ="], Verdict::Open);
    let list = &step("goal: numbers {{moves disks=5..6}}", &[]);
    assert_all(list, &["31 und 63", "31 and 63.", "(31, 63)", "31 & 63"], Verdict::Met);
    assert_all(list, &["und", "31-63"], Verdict::Open);
    assert_all(&step("goal: equation 4*x = 7", &[]), &["x = 11", "X=11"], Verdict::Met);
}

#[test]
fn a_hint_during_a_game_goes_when_the_board_has_moved_on() {
    let step = &step("widget: hanoi?disks=2; goal: fewest", &["position ?B"]);
    assert_missed(step, "ACAB", Finding::Astray, "position ?B");
    assert_all(step, &["ACABCABC"], Verdict::Open);
    assert_missed(step, "ACABCABCAC", Finding::TooLong(5), "position ?B");
}

#[test]
fn the_key_holds_every_right_answer_or_says_that_there_are_more() {
    for (settings, answers, has_more) in [
        ("goal: equation 4*x = 7", "11", false),
        ("goal: equation x^3 = 1", "1 2 3", false),
        ("goal: equation mex(0,1)*x + 0x3e8 = 2*70000 + 1000", "70000", false),
        ("widget: table; goal: cell 5,7", "5,7 7,5", false),
        ("widget: nim?heaps=1,2,7; goal: winning-move", "3:3", false),
        ("widget: hanoi?disks=2; goal: fewest", "ABACBC", false),
        ("widget: hanoi?disks=2; goal: solve", "ABACBC", true),
        ("widget: calc; goal: evaluate 3 using sqrt", "sqrt(2)", true),
    ] {
        let key = step(settings, &[]).question.unwrap().key;
        assert_eq!((key.answers.join(" "), key.has_more), (answers.into(), has_more), "{settings}");
    }
    for settings in
        ["widget: hanoi?disks=2&pegs=4; goal: fewest", "widget: table; goal: cell value=1"]
    {
        assert!(step(settings, &[]).question.unwrap().key.has_more, "{settings}");
    }
}
