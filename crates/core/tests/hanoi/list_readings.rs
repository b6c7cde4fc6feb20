//! Readings: what is shown, what can be changed, what is asked, and what is never guessed.

use nimtower_core::hanoi::{Peg::*, *};

use crate::list_programs::{moves_of, print};
use crate::oracle::*;

const SOLUTION: &str = "AC,AB,CB,AC,BA,BC,AC";
const ENDS_ON_B: &str = "AB,AC,BC,AB,CA,CB,AB";
const FRENCH: &str = "Déplacer le disque {d} de {f} vers {t}\n";

fn three() -> Puzzle {
    tower(Rules::Classic, 3, 3)
}

fn printed(form: &str, names: &str, moves: &str) -> String {
    print(form, names, at("AAA"), &steps(moves))
}

fn reading(text: &str, puzzle: Puzzle, chosen: Option<Interpretation>) -> Reading {
    Reading::of(text, Some(puzzle), chosen).finish().unwrap()
}

/// The moves under each proposal, which has to begin as it says.
fn answers(text: &str, puzzle: Puzzle) -> Vec<String> {
    let found = Reading::of(text, Some(puzzle), None).finish();
    let Err(ReadError::Unclear(question)) = found else {
        panic!("{text}: {found:?}");
    };
    let answer = |proposal: Proposal| {
        let list = reading(text, puzzle, Some(proposal.interpretation)).list;
        assert_eq!(list.moves[0].step, proposal.first);
        spell(list.steps())
    };
    question.proposals.into_iter().map(answer).collect()
}

#[test]
fn unknown_names_in_an_unknown_direction_still_give_at_most_eight_answers() {
    let text = "disk nachAStart\nScheibe wZ s nachA";
    assert_eq!(answers(text, tower(Rules::Cyclic, 4, 2)).len(), 8);
}

#[test]
fn a_reading_is_shown_and_can_be_changed() {
    let text = printed(FRENCH, "L M R", SOLUTION);
    let shown = reading(&text, three(), None).interpretation;
    assert_eq!(shown.pegs, [("L".into(), A), ("M".into(), B), ("R".into(), C)]);
    assert!(!shown.is_plain());

    let changed = |chosen| reading(&text, three(), Some(chosen)).list;
    assert_eq!(spell(changed(shown.with_peg("M", C)).steps()), ENDS_ON_B);
    assert_eq!(spell(changed(shown.reversed().unwrap()).steps()), "CA,BA,BC,CA,AB,CB,CA");
    let unchecked = Interpretation { checks_disks: false, ..shown.clone() };
    assert!(changed(unchecked).moves.iter().all(|listed| listed.disk.is_none()));

    let typed = reading("AC, ab", three(), Some(shown));
    assert!(typed.interpretation.is_plain(), "a choice for another text is ignored");
    let swapped = typed.interpretation.with_peg("B", C);
    assert_eq!(spell(reading("AC, ab", three(), Some(swapped)).list.steps()), "AB,AC");
}

#[test]
fn a_wrong_solution_stays_wrong() {
    for names in
        ["A B C", "1 2 3", "L M R", "X Y Z", "S A D", "start temp end", "Quelle Kiste Ziel"]
    {
        assert_eq!(moves_of(&printed(FRENCH, names, ENDS_ON_B), three()), ENDS_ON_B, "{names}");
    }
    let backwards = "CA,BA,BC,CA,AB,CB,CA";
    assert_eq!(moves_of(&printed("{f} ~ {t} ok\n", "A B C", backwards), three()), backwards);
}

#[test]
fn an_assignment_names_its_target_first() {
    for names in ["A B C", "1 2 3", "L M R", "left middle right", "Start Hilf Ziel"] {
        for form in [
            "{t} := {f}\n",
            "disk {d}: {t}:={f};\n",
            "source := {f}, target := {t}\n",
            "x := {f}; y := {t}\n",
        ] {
            let text = format!("n := 3\n{}", printed(form, names, SOLUTION));
            assert_eq!(moves_of(&text, three()), SOLUTION, "{text}");
        }
    }
}

#[test]
fn where_two_readings_remain_it_asks() {
    let names = printed(FRENCH, "rouge vert bleu", SOLUTION);
    assert_eq!(answers(&names, three()), [ENDS_ON_B, SOLUTION]);
    let disks_or_pegs = printed("{d} -> {t}\n", "1 2 3", SOLUTION);
    assert_eq!(answers(&disks_or_pegs, three()), ["AC,BB,AB,CC,AA,BC,AC", SOLUTION]);
    let direction = printed("vers {t} de {f}\n", "A B C", SOLUTION);
    assert_eq!(answers(&direction, three()), ["CA,BA,BC,CA,AB,CB,CA", SOLUTION]);
    let two = tower(Rules::Classic, 3, 2);
    assert_eq!(answers("(1 2)\n(3 2)\n(3 3)", two), ["AB,CB,CC", "AB,AC,BC"]);
}

#[test]
fn names_follow_from_the_puzzle() {
    let puzzle = |start, goal| Puzzle::new(Variant::CLASSIC, at(start), goal).unwrap();
    let roles = printed(FRENCH, "source spare target", SOLUTION);
    let from_c_to_b = puzzle("CCC", Goal::Position(at("BBB")));
    assert_eq!(moves_of(&roles, from_c_to_b), "CB,CA,BA,CB,AC,AB,CB");
    // Where either peg will do, there is nothing to ask.
    let colours = printed(FRENCH, "rouge vert bleu", SOLUTION);
    assert_eq!(moves_of(&colours, puzzle("AAA", Goal::any(at("AAA")))), ENDS_ON_B);
    let four = printed(FRENCH, "start foo bar goal", "AB,AC,AD,CD,BD");
    assert_eq!(moves_of(&four, tower(Rules::Classic, 4, 3)), "AB,AC,AD,CD,BD");

    let flaw = |text: String| match read(text) {
        Err(ListError::Line { line: 1, flaw, .. }) => flaw,
        other => panic!("{other:?}"),
    };
    assert_eq!(flaw(colours), Flaw::UnknownPeg);
    assert_eq!(flaw(printed("disk {d} to {t}\n", "A B C", SOLUTION)), Flaw::Incomplete);
}

#[test]
fn a_near_miss_is_reported_wherever_it_is() {
    for (form, names, slips) in [
        (
            FRENCH,
            "A B C",
            &[
                "Déplacer le disque 1 de A vers",
                "Déplacer le disque 1 de A vers X",
                "Déplacer le",
                "Déplacer le dis",
                "Déplacer le disque 1 de A vers 3",
                "AC",
            ][..],
        ),
        (
            "{f} -> {t}\n",
            "left middle right",
            &["left ->", "left -> rigth", "left -> middle -> right"],
        ),
        ("Move disk {d} from {f} to {t}\n", "A B C", &["Move disk 1 fr"]),
        ("{d} {f} {t}\n", "1 2 3", &["1 3", "1 1 9", "1 1 3 2"]),
        ("{f} {t}\n", "A B C", &["A", "A X", "Move disk 1 to C"]),
    ] {
        for (slip, place) in slips.iter().flat_map(|slip| [0, 3, 7].map(|place| (slip, place))) {
            let text = printed(form, names, SOLUTION);
            let mut lines: Vec<_> = text.lines().collect();
            lines.insert(place, slip);
            let found = Reading::of(lines.join("\n"), Some(three()), None).finish();
            let is_named = matches!(found, Err(ReadError::List(ListError::Line { line, .. })) if line as usize == place + 1);
            assert!(is_named, "{slip:?} at {place}: {found:?}");
        }
    }
    let no_targets =
        format!("Zug;Scheibe;Von;Nach\n{}", printed("{i};{d};{f};\n", "A B C", SOLUTION));
    assert!(moves_of(&no_targets, three()).contains("Incomplete"));
    let jump = "[3, 2, 1] [] []\n[3, 2] [] [1]\n[] [3, 2] [1]";
    assert!(moves_of(jump, three()).contains("line: 3"));
}

#[test]
fn other_lines_are_named_and_typed_ones_still_count() {
    let text = format!("Tours de Hanoï\n\n{}Fini : 7 coups", printed(FRENCH, "A B C", SOLUTION));
    let list = reading(&text, three(), None).list;
    assert_eq!((list.skipped.first, list.moves[0].line), (vec![1, 10], 3));
    for typed in [
        "First A to C\nA to B\nC to B\nA to C\nB to A\nB to C\nand finally A to C",
        "Solution: A -> C\nA -> B\nC -> B\nAC BA\nB -> C\nA -> C",
        "1 3\n1 2\n3 2\n13\n2 1\n2 3, 1 3",
        "Zug;Von;Nach\nNaN;A;C\n2;A;B\n3;C;B\n4;A;C\n5;B;A\n6;B;C\n7;A;C",
    ] {
        assert_eq!(moves_of(typed, three()), SOLUTION, "{typed}");
    }
}

#[test]
fn a_list_for_another_number_of_disks_is_recognised() {
    for form in [FRENCH, "{f}{t} ", "disk {d} to {t}\n", "[{A}] [{B}] [{C}]\n"] {
        let text = printed(form, "A B C", SOLUTION);
        let other = |disks| reading(&text, tower(Rules::Classic, 3, disks), None).other_disks;
        assert_eq!([2, 3, 4].map(other), [Some(3), None, Some(3)], "{form}");
    }
    let unfinished = reading(ENDS_ON_B, tower(Rules::Classic, 3, 4), None);
    assert_eq!(unfinished.other_disks, None);
    // A fourth disk could make the stray move.
    assert_eq!(reading(&format!("{SOLUTION},AB"), three(), None).other_disks, None);
}

#[test]
fn work_grows_linearly() {
    let slices = |disks| {
        let puzzle = tower(Rules::Classic, 3, disks);
        let moves: Vec<_> = solve(&puzzle).moves(puzzle.start()).collect();
        let text = print("{i}: {d} {f} ~ {t}\nok\n", "L M R", puzzle.start(), &moves);
        let mut job = Reading::of(text, Some(puzzle), None);
        std::iter::from_fn(|| job.step().is_none().then_some(())).count()
    };
    let (short, long) = (slices(12), slices(15));
    assert!((4 * short..=9 * short).contains(&long), "{short} and {long}");
}
