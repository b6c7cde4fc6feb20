//! The programming widget's rules. The interpreter's part is played here; browser tests run the real one.

#[path = "support/tab.rs"]
mod tab;

use nimtower_core::hanoi::{Move, Puzzle, Rules, Solver, Variant};
use nimtower_core::random::Random;
use nimtower_model::code::*;
use nimtower_model::hanoi::Change;
use nimtower_model::options::Options;
use nimtower_model::state::{Model, Scored};
use nimtower_model::stored;
use tab::{Device, Tab};

type Bench = Tab<Workbench>;

/// Answers the current request. In `output`, `<` and `>` stand around a report.
fn say(tab: &mut Bench, output: &str) {
    let number = tab.model().request().unwrap().number;
    tab.act(Action::Heard(number, Message::Started));
    let output = output.replace('<', "\x1e").replace('>', "\x1f");
    let (first, second) = output.split_at(output.floor_char_boundary(output.len() / 2));
    for piece in [first, second] {
        tab.act(Action::Heard(number, Message::Output(piece.into())));
    }
}

fn answer(tab: &mut Bench, output: &str) {
    let number = tab.model().request().unwrap().number;
    say(tab, output);
    tab.act(Action::Heard(number, Message::Ended));
}

fn run(query: &str, text: &str, output: &str) -> Bench {
    let mut tab = Bench::open(query);
    tab.act(Action::Run(text.into()));
    answer(&mut tab, output);
    tab
}

fn playback(tab: &Bench) -> &Playback {
    tab.model().playback().unwrap()
}

fn verdict(tab: &Bench) -> &Verdict {
    &playback(tab).trace().verdict
}

fn reports(moves: impl IntoIterator<Item = Move>) -> String {
    moves.into_iter().map(|step| format!("<M{step}1>")).collect()
}

fn solution(puzzle: Puzzle) -> Vec<Move> {
    Solver::search(&puzzle).finish().moves(puzzle.start()).collect()
}

#[test]
fn a_run_plays_its_moves_and_can_be_stepped_through() {
    let output = "<L3><C0 2\t'A'><L2><MAB2>hi\n<C0 1\t'B'><L2><MAC2><R><L2><MBC2><R>";
    let mut tab = run("disks=2", "def f(k, *peg):\n  pass\nf(2)", output);
    assert_eq!((playback(&tab).move_count(), playback(&tab).is_playing()), (1, true));
    tab.wait(10_000);
    assert_eq!(
        (tab.model().position().to_string(), verdict(&tab)),
        ("CC".into(), &Verdict::Solved)
    );

    tab.act(Action::Step(-2));
    let here = playback(&tab);
    assert_eq!((here.line(), here.move_count(), here.output()), (Some(2), 2, "hi\n"));
    assert_eq!(here.stack(), ["f(k=1, peg='B')", "f(k=2, peg='A')"]);
    tab.act(Action::Step(1));
    let tree = playback(&tab).tree();
    assert_eq!(
        Vec::from_iter(tree.iter().map(|it| (it.depth, it.is_open))),
        [(0, true), (1, false)]
    );

    tab.act(Action::Edit("x".into()));
    assert!(tab.model().playback().is_none());
}

#[test]
fn printed_moves_count_only_if_there_are_no_others() {
    let mut tab = run("disks=2", "", "<L1>Title\n<L2>A to B\nA to C\n<L3>B to C");
    let mut steps = Vec::new();
    for step in 0..=playback(&tab).last_step() {
        tab.act(Action::Seek(step));
        steps.push((playback(&tab).line().unwrap_or(0), playback(&tab).move_count()));
    }
    assert_eq!(steps, [(0, 0), (1, 0), (2, 1), (2, 2), (3, 3), (0, 3)]);
    assert_eq!(playback(&run("disks=2", "", "A to C\n<MAB1>")).trace().moves.len(), 1);
    assert_eq!(playback(&run("disks=5", "", "AB AC BC")).trace().other_disks, Some(2));
}

#[test]
fn a_run_without_moves_names_a_function_that_is_never_called() {
    let tab = run("", "x = 1\ndef solve(k):\n    solve(k - 1)\n# solve(3)", "<L1>");
    assert_eq!(verdict(&tab), &Verdict::Uncalled { function: "solve".into(), line: 2 });
    assert_eq!(verdict(&run("", "def f(): pass\nf()", "hello")), &Verdict::NoMoves);
    let tab = run("", "def f(): pass\nf", "");
    assert_eq!(verdict(&tab), &Verdict::Uncalled { function: "f".into(), line: 1 });
}

#[test]
fn a_test_without_moves_names_that_function_too() {
    let uncalled = |output| {
        let mut tab = Bench::open("");
        tab.act(Action::Test("def f(): pass".into()));
        while tab.model().request().is_some() {
            answer(&mut tab, output);
        }
        tab.model().exam().unwrap().uncalled.clone()
    };
    assert_eq!((uncalled(""), uncalled("<MAB1>")), (Some(("f".into(), 1)), None));
}

#[test]
fn stop_also_halts_the_moves_that_are_still_playing() {
    let mut tab = run("disks=2", "", "<L1><MAB1><L2><MAC2><L3><MBC3>");
    assert!(tab.model().can_stop());
    tab.act(Action::Stop);
    tab.wait(10_000);
    assert_eq!((playback(&tab).move_count(), tab.model().can_stop()), (1, false));
}

#[test]
fn haskell_and_ruby_are_known_as_other_languages() {
    let refusal = "<ET\n  File \"plain\", line 1\nSyntaxError: invalid syntax>";
    let is_foreign = |text| {
        verdict(&run("", text, refusal)) == &Verdict::Failed(Fault::at(1, Cause::OtherLanguage))
    };
    assert!(is_foreign("f 0 _ _ _ = []\nf n a b c = f (n-1) a c b ++ [(a, b)]"));
    assert!(is_foreign("def f(n, a, b)\n  puts \"#{a} #{b}\"\nend"));
    assert!(!is_foreign("def f(n, a, b)\n  print(a[:-1], b)"));
}

#[test]
fn the_time_runs_from_the_start_and_late_answers_are_ignored() {
    let mut tab = Bench::open("rules=cyclic");
    tab.act(Action::Run("a".into()));
    let earlier = tab.model().request().unwrap().number;
    tab.act(Action::Run("b".into()));
    tab.act(Action::Heard(earlier, Message::Ended));
    tab.wait(60_000);
    assert!(tab.model().is_loading());
    say(&mut tab, "<MAB1><W7>");
    tab.wait(9_999);
    assert!(tab.model().request().is_some());
    tab.wait(1);
    assert_eq!(verdict(&tab), &Verdict::Failed(Fault::at(7, Cause::Timeout)));

    tab.act(Action::Run("b".into()));
    say(&mut tab, "<MAC4>");
    assert!(tab.model().request().is_none(), "a move against the rules ends it at once");
    assert_eq!(playback(&tab).trace().fault().unwrap().cause.code(), "illegal-move");
}

#[test]
fn limits_hold_to_the_last_move_and_byte() {
    let code =
        |output: String| playback(&run("", "", &output)).trace().fault().map(|it| it.cause.clone());
    let moves = "<MAB1><MBA1>".repeat(MAX_MOVES / 2);
    assert_eq!(code(moves.clone()), None);
    assert_eq!(code(moves + "<MAB1>"), Some(Cause::TooManyMoves));
    assert_eq!(code(" ".repeat(MAX_OUTPUT_BYTES)), None);
    assert_eq!(code(" ".repeat(MAX_OUTPUT_BYTES - 1) + "ä"), Some(Cause::TooMuchOutput));
}

#[test]
fn no_text_and_no_output_breaks_it() {
    let code = [
        "def ", "f", "(", ")", "]", ":", "\n", "\n  ", "\t", "'", "\"\"\"", "“", "\\", "#", "if ",
        "ä", "=", ",", "yield", "@",
    ];
    let output = [
        "<",
        ">",
        "<L1>",
        "<C0 ä>",
        "<R>",
        "<U>",
        "<MAB1>",
        "<Mä",
        "<H2>",
        "A B\n",
        "\r",
        "ä",
        "9",
        "<ET\n  File \"plain\", line 2\nSyntaxError: x>",
        "<ET\n  File \"traced\", line 1, in f\nNameError: name 'ä'>",
    ];
    for seed in 0..2000 {
        let random = &mut Random::new(seed);
        let mut join = |pieces: &[&str]| {
            String::from_iter((0..random.below(14)).map(|_| *random.pick(pieces).unwrap()))
        };
        let mut tab = run("disks=2", &join(&code), &join(&output));
        tab.wait(10_000);
        let here = playback(&tab);
        assert_eq!((here.step(), here.move_count()), (here.last_step(), here.trace().moves.len()));
        assert!(here.stack().len() <= here.tree().len());
    }
}

fn take_test(tab: &mut Bench, mut output: impl FnMut(Puzzle) -> String) -> Exam {
    tab.act(Action::Test("program".into()));
    let variant = tab.model().setup().puzzle.variant();
    for disks in 1.. {
        if tab.model().request().is_none() {
            break;
        }
        answer(tab, &output(Puzzle::tower(variant, disks).unwrap()));
    }
    Exam::clone(tab.model().exam().unwrap())
}

#[test]
fn the_test_scores_every_size_and_notices_a_fixed_n() {
    let mut tab = Bench::open("");
    let exam = take_test(&mut tab, |puzzle| reports(solution(puzzle)));
    assert_eq!((exam.rows.len(), exam.rows[7].least, tab.score()), (8, 255, Some(100)));
    assert_eq!(tab.model().work().write().get("tested"), Some(["auto"; 8].join(",").as_str()));

    let three = solution(Puzzle::tower(Variant::CLASSIC, 3).unwrap());
    let exam = take_test(&mut tab, |_| reports(three.clone()));
    assert_eq!((exam.ignores_n, exam.outcome.complete, exam.outcome.score), (true, false, 12));
    let exam = take_test(&mut tab, |puzzle| reports(solution(puzzle)) + "<ET\nValueError: 1>");
    assert_eq!((exam.ignores_n, exam.outcome.score), (false, 0));
    assert_eq!(take_test(&mut tab, |_| "<H1>".into()).rows.len(), 1);

    tab.act(Action::Edit("other".into()));
    assert!(tab.model().exam().is_none() && tab.model().work().tested.is_empty());
}

#[test]
fn with_one_size_a_run_is_the_test() {
    for query in ["disks=2&test=one", "start=BA&goal=CC"] {
        let moves = solution(Workbench::read(&Options::from_query(query)).setup.puzzle);
        let tab = run(query, "program", &reports(moves));
        assert_eq!((tab.score(), tab.model().work().tested), (Some(100), vec![Solution::AsSolver]));
    }
    assert_eq!(run("disks=1", "program", "<MAC1>").score(), None);
}

#[test]
fn the_live_score_is_the_replayed_one() {
    for seed in 0..16 {
        let random = &mut Random::new(seed);
        let rules = Rules::ALL[seed as usize % 4];
        let mut tab = Bench::open(&format!("rules={}", rules.name()));
        let exam = take_test(&mut tab, |puzzle| {
            let mut moves = Vec::new();
            let mut position = puzzle.start();
            for _ in 0..random.below(3) {
                let (step, next) =
                    *random.pick(&Vec::from_iter(puzzle.variant().successors(position))).unwrap();
                moves.push(step);
                position = next;
            }
            moves.extend(
                Solver::search(&puzzle)
                    .finish()
                    .moves(position)
                    .skip(usize::from(random.below(9) == 0)),
            );
            reports(moves)
        });
        let link = tab.widget.link_with_work().to_query();
        let reading = Workbench::read(&Options::from_query(&link));
        assert_eq!(reading.work, tab.model().work());
        assert_eq!(Workbench::outcome(&reading.setup, &reading.work).finish(), exam.outcome);
        assert_eq!(tab.score(), exam.outcome.complete.then_some(exam.outcome.score));
    }
}

#[test]
fn the_text_outlasts_reloads_set_ups_and_other_links() {
    let device = Device::default();
    let mut tab: Bench = device.open("");
    tab.act(Action::Edit("mine".into()));
    tab.act(Action::Change(Change::Pegs(4)));
    let mut shared: Bench = device.open("program=theirs");
    assert_eq!((shared.model().text(), shared.model().request()), (Some("theirs"), None));
    shared.act(Action::Edit("theirs, changed".into()));
    shared.act(Action::Change(Change::Disks(2)));
    assert_eq!(shared.reload().model().text(), Some("theirs, changed"));

    let mut tab = tab.reload();
    tab.act(Action::Load("starter".into()));
    tab.act(Action::Run("starter".into()));
    let mut tab = tab.reload();
    tab.act(Action::Load("another starter".into()));
    tab.act(Action::BringBack);
    assert_eq!(tab.model().text(), Some("mine"));
    tab.act(Action::Load("x".repeat(MAX_CHARACTERS + 1)));
    assert_eq!(
        (tab.model().text(), tab.model().obstacle()),
        (Some("mine"), Some(Obstacle::LongFile))
    );
}

#[test]
fn the_first_format_of_a_draft_still_reads() {
    let draft: Draft = stored::decode(include_str!("fixtures/code-draft-v1.json")).unwrap();
    assert_eq!(draft.text.as_deref(), Some("move(\"A\", \"C\")\n"));
}
