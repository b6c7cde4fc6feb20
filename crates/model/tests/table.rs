//! The tables' options, selection, overlays, quiz and exports.

use nimtower_core::nimber::table::Cell;
use nimtower_core::nimber::table::Operation::{self, Add, Mul};
use nimtower_core::random::Random;
use nimtower_model::options::Options;
use nimtower_model::stored;
use nimtower_model::table::{
    Action, Blank, Format, Look, Mistake, OPTIONS, SavedQuiz, Sheet, State, export, outcome,
};

fn open(query: &str) -> State {
    State::open(Options::from_query(query))
}

fn bad_options(query: &str) -> Vec<&'static str> {
    let problems = open(query).problems;
    problems.iter().map(|problem| problem.option).collect()
}

/// The cells in view whose look passes `test`, row by row.
fn cells(query: &str, test: fn(&Look) -> bool) -> Vec<(u8, u8)> {
    let state = open(query);
    let sheet = Sheet::in_view(&state, state.setup.table.operation());
    let all = sheet.table.cells().filter(|&cell| test(&sheet.look(cell)));
    all.map(|cell| (cell.row, cell.column)).collect()
}

fn lit(query: &str) -> Vec<(u8, u8)> {
    cells(query, |look| look.is_lit)
}

fn file(query: &str, format: Format, is_filled: bool) -> String {
    export(&open(query), format, is_filled).finish()
}

#[test]
fn limits_hold_just_below_and_just_above() {
    for (good, bad, option) in [
        ("size=2", "size=1", "size"),
        ("size=256", "size=512", "size"),
        ("size=8", "size=12", "size"),
        ("cell=15,%2015", "cell=15,16", "cell"),
        ("size=256&cell=255,0", "size=256&cell=256,0", "cell"),
        ("blanks=100", "blanks=101", "blanks"),
        ("blanks=1", "blanks=0", "blanks"),
        ("size=2&blanks=3", "size=2&blanks=4", "blanks"),
        (
            "blanks=2&answers=-,255",
            "blanks=2&answers=1,256",
            "answers",
        ),
        ("blanks=2&answers=1,2", "blanks=2&answers=1,2,3", "answers"),
        ("cell=5,7&corner=4,6", "cell=5,7&corner=5,6", "corner"),
        ("element=15", "element=16", "element"),
        ("size=256&zoom=16", "size=256&zoom=32", "zoom"),
        ("size=4&zoom=1", "size=4&zoom=2", "zoom"),
        ("OP=%20MUL", "op=div", "op"),
        ("base=16", "base=8", "base"),
    ] {
        assert_eq!(bad_options(good), [""; 0], "{good}");
        assert_eq!(bad_options(bad), [option], "{bad}");
    }
}

#[test]
fn the_selection_is_part_of_the_link_and_stays_inside() {
    let mut state = open("op=both&task=Look&cell=3,3&corner=1,1");
    state.apply(Action::Select(Mul, Cell::new(5, 7)));
    assert_eq!(state.link.to_query(), "op=both&task=Look&cell=5,7&side=mul");
    let json = miniserde::json::to_string(&state.snapshot());
    assert_eq!(
        json,
        r#"{"op":"mul","size":16,"row":5,"column":7,"value":13}"#
    );

    state.apply(Action::Step(Add, i16::MIN, i16::MAX));
    state.apply(Action::Select(Add, Cell::new(16, 0)));
    assert_eq!(state.work().to_query(), "cell=0,15&side=add");
    assert!(outcome(&state.link).complete);
    state.apply(Action::Deselect);
    assert!(!outcome(&state.link).complete);
}

#[test]
fn a_smaller_table_drops_the_options_that_no_longer_fit() {
    let state = open("size=256&cell=99,9&zoom=4&element=3&base=2");
    let link = state.link_with("size", "4");
    assert_eq!(link.to_query(), "size=4&element=3&base=2");
}

#[test]
fn zooming_shows_the_block_around_the_selection() {
    let mut state = open("size=256&cell=200,17");
    (0..9).for_each(|_| state.apply(Action::ZoomIn));
    let sheet = Sheet::in_view(&state, Add);
    assert_eq!((sheet.rows(), sheet.columns()), (192..=207, 16..=31));
    assert_eq!(sheet.look(Cell::new(200, 17)).value, Some(200 ^ 17));
    (0..9).for_each(|_| state.apply(Action::ZoomOut));
    assert_eq!((state.setup.span(), state.problems), (256, vec![]));
}

#[test]
fn numbers_are_spelled_and_read_in_each_base() {
    let notation = |query| open(query).setup.notation();
    assert_eq!(notation("base=2&size=8").spell(1), "001");
    assert_eq!(notation("base=2&size=8&op=mul").spell(1), "0001");
    assert_eq!(notation("base=16&size=256").spell(171), "AB");
    assert_eq!(notation("base=16").read(" 0xaB "), Some(171));
    for query in ["base=2", "base=10", "base=16"] {
        let notation = notation(query);
        assert!((0..=255).all(|value| notation.read(&notation.spell(value)) == Some(value)));
        for bad in ["", "-1", "1.0", "100000000", "zwei"] {
            assert_eq!(notation.read(bad), None);
        }
    }
}

#[test]
fn overlays_light_their_patterns() {
    assert_eq!(
        lit("size=4&overlay=equal&cell=1,2"),
        [(0, 3), (1, 2), (2, 1), (3, 0)]
    );
    assert_eq!(
        lit("op=mul&size=4&overlay=inverses"),
        [(1, 1), (2, 3), (3, 2)]
    );
    assert_eq!(lit("op=mul&size=2&overlay=squares"), [(0, 0), (1, 1)]);
    assert_eq!(lit("op=mul&overlay=subfields").len(), 16);
    assert_eq!(lit("op=mul&overlay=powers"), [(1, 2), (2, 2), (3, 2)]);
    assert_eq!(lit("op=mul&overlay=powers&element=4").len(), 15);
    assert_eq!(lit("op=mul&overlay=powers&element=0"), [(1, 0)]);
    assert_eq!(lit("overlay=powers&element=5"), [(0, 5), (5, 5)]);
    assert_eq!(lit("mode=quiz&overlay=squares"), []);
}

#[test]
fn size_8_shows_where_products_leave_the_set() {
    let leaving = cells("op=mul&size=8", |look| {
        look.value > Some(7) && look.shade.is_none()
    });
    assert!(leaving.contains(&(2, 4)) && !leaving.contains(&(4, 4)));
    assert_eq!(leaving.len(), 24);
}

#[test]
fn the_mex_cites_the_cells_that_exclude() {
    let cited = |query| cells(query, |look| look.is_cited);
    assert_eq!(cited("cell=1,2&explain=mex"), [(0, 2), (1, 0), (1, 1)]);
    assert_eq!(
        cited("op=mul&cell=5,7&explain=mex&corner=1,2"),
        [(1, 2), (1, 7), (5, 2)]
    );
    assert_eq!(cited("op=mul&cell=0,7&explain=mex"), []);
    assert_eq!(cited("cell=1,2"), []);
}

#[test]
fn a_seed_gives_the_same_blanks_for_ever() {
    let blanks = open("mode=quiz&seed=7&blanks=3").quiz.unwrap().blanks;
    let cells: Vec<_> = blanks
        .iter()
        .map(|it| (it.cell.row, it.cell.column))
        .collect();
    assert_eq!(cells, [(6, 15), (7, 14), (4, 9)]);
}

#[test]
fn a_quiz_can_ask_every_cell_and_hides_mirror_images() {
    let is_open = |look: &Look| look.value.is_none() && look.shade.is_none();
    assert_eq!(
        cells("mode=quiz&op=mul&size=4&blanks=10", is_open).len(),
        16
    );
    assert_eq!(cells("mode=quiz&op=both&size=2&blanks=6", is_open).len(), 4);
    let open = cells("mode=quiz&seed=1", is_open);
    assert!(
        open.iter()
            .all(|&(row, column)| row > 1 && open.contains(&(column, row)))
    );
}

#[test]
fn only_the_first_answer_counts_and_the_work_replays() {
    let query = "mode=quiz&op=both&seed=3&blanks=3";
    let mut state = open(query);
    for error in [0, 1, 0] {
        assert!(!outcome(&Options::from_query(query).merged(&state.work())).complete);
        state.apply(Action::NextBlank);
        assert_eq!(state.snapshot().value, None);
        let value = state.setup.value().unwrap();
        state.apply(Action::Answer(value ^ error));
        state.apply(Action::Answer(value));
    }
    let result = outcome(&Options::from_query(query).merged(&state.work()));
    assert_eq!((result.complete, result.score, result.moves), (true, 66, 3));
    state.apply(Action::ClearAnswers);
    assert_eq!(state.work().get("answers"), Some("-,-,-"));
}

#[test]
fn wrong_answers_are_diagnosed() {
    let mistake = |operation: Operation, row, column, answer| {
        let (cell, answer) = (Cell::new(row, column), Some(answer));
        Blank {
            operation,
            cell,
            answer,
        }
        .mistake()
    };
    assert_eq!(mistake(Add, 5, 7, 2), None);
    assert_eq!(mistake(Add, 5, 7, 12), Some(Mistake::Ordinary));
    assert_eq!(mistake(Add, 5, 7, 13), Some(Mistake::OtherOperation));
    assert_eq!(mistake(Add, 5, 7, 7), Some(Mistake::Digit(4)));
    assert_eq!(mistake(Mul, 3, 3, 9), Some(Mistake::Ordinary));
    assert_eq!(mistake(Mul, 3, 3, 3 + 2 + 2 + 1), Some(Mistake::Carried));
}

#[test]
fn the_first_saved_format_stays_readable() {
    let saved: SavedQuiz = stored::decode(include_str!("fixtures/table-quiz-v1.json")).unwrap();
    let quiz = open(&format!("mode=quiz&blanks=4&seed={}", saved.seed)).quiz;
    let quiz = quiz.unwrap().with_answers(&saved.answers).unwrap();
    assert_eq!((quiz.answered(), quiz.answers()), (2, saved.answers));
}

#[test]
fn files_hold_the_whole_table_filled_or_blank() {
    assert_eq!(
        file("op=both&size=2", Format::Csv, true),
        "\u{feff}⊕,0,1\r\n0,0,1\r\n1,1,0\r\n\r\n⊗,0,1\r\n0,0,0\r\n1,0,1\r\n"
    );
    assert_eq!(
        file("op=mul&size=2", Format::Latex, false),
        "\\begin{tabular}{|c||*{2}{c|}}\\hline\n$\\otimes$ & 0 & 1 \\\\ \\hline\n\\hline\n\
         0 &  &  \\\\ \\hline\n1 &  &  \\\\ \\hline\n\\end{tabular}\n"
    );
    let quiz = file("mode=quiz&size=2&answers=-", Format::Csv, true);
    assert!(quiz.ends_with("0,,\r\n1,,\r\n"));
    let zoomed = file("size=256&zoom=16&cell=99,99", Format::Svg, true);
    assert_eq!(zoomed.matches("<text ").count(), 257 * 257);
}

#[test]
fn random_options_and_actions_never_panic() {
    let words = "add mul both quiz mex equal powers subfields inverses 0 1 2 3 4 8 16 32 100 255 256 \
        18446744073709551615 - , , , + ä 0x 0b";
    let words: Vec<_> = words.split_whitespace().collect();
    let cases = std::env::var("PROPTEST_CASES").map_or(1000, |cases| cases.parse().unwrap());
    for seed in 0..cases {
        let mut random = Random::new(seed);
        let mut options = Options::default().with("mode", ["quiz", ""][seed as usize % 2]);
        for _ in 0..random.below(30) {
            let name = random.pick(OPTIONS).unwrap();
            let word = |_| *random.pick(&words).unwrap();
            options.set(name, &(0..1 + seed % 3).map(word).collect::<String>());
        }
        let mut state = State::open(options);
        let operation = *random.pick(state.setup.op.operations()).unwrap();
        for _ in 0..5 {
            let typed = state.setup.notation().read(random.pick(&words).unwrap());
            let by = random.below(600) as i16 - 300;
            let actions = [
                Action::Step(operation, by, by / 40),
                Action::ZoomIn,
                Action::NextBlank,
                Action::Answer(typed.unwrap_or(0)),
            ];
            state.apply(random.pick(&actions).unwrap().clone());
            state.blank().and_then(|blank| blank.mistake());
        }
        let sheet = Sheet::in_view(&state, operation);
        assert!(
            sheet
                .looks
                .iter()
                .all(|look| look.color().is_some() == look.shade.is_some())
        );
        assert_eq!(
            State::open(state.link.clone().merged(&state.work())).quiz,
            state.quiz
        );
    }
}
