//! The model of the games widget.

use nimtower_core::impartial::{GameError, GrundySequence, IllegalMove, SetupError};
use nimtower_model::nim::{
    Action, Edit, Hint, MAX_MOVES, Plot, Refusal, Setup, Side, Spot, State, Why, outcome,
};
use nimtower_model::options::{Accepts, Options};
use nimtower_model::stored;
use proptest::prelude::*;

const GAMES: [&str; 9] = [
    "nim",
    "misere",
    "kayles",
    "dawson",
    "4.07",
    "subtract:1,3,4",
    "grundy",
    "ruler",
    "corners",
];

fn open(query: &str) -> State {
    let (setup, problems) = Setup::read(&Options::from_query(query));
    assert_eq!(problems, []);
    State::new(setup)
}

fn pick(row: u32, column: u32) -> Action {
    Action::Pick(Spot { row, column })
}

fn after(query: &str, actions: &[Action]) -> State {
    let mut state = open(query);
    actions.iter().for_each(|&action| state.apply(action));
    state
}

fn link(state: &State) -> Options {
    state.setup().to_options().merged(&state.work())
}

fn board(state: &State) -> String {
    state.setup().spell(state.position())
}

#[test]
fn every_default_board_is_won_by_following_the_best_move() {
    for game in GAMES {
        let mut state = open(&format!("game={game}"));
        while let Some(step) = state.best_move() {
            state.apply(Action::Play(step));
            state.apply(Action::Reply);
        }
        assert_eq!(state.winner(), Some(Side::You), "{game}");
        assert_eq!(state.score(), Some(100));
        assert!(outcome(&link(&state)).complete, "{game}");
    }
}

#[test]
fn a_bad_option_is_named_and_leaves_the_default() {
    for (query, option, why) in [
        ("game=chess", "game", Why::Game(GameError::Unknown)),
        ("heaps=101", "heaps", Why::Board(SetupError::HeapTooLarge)),
        (
            "game=misere&heaps=7@kayles",
            "heaps",
            Why::Board(SetupError::MisereNeedsNim),
        ),
        ("heaps=3&game=ruler", "heaps", Why::HeapsInCoinGame),
        ("coins=HT", "coins", Why::CoinsInHeapGame),
        ("moves=1:0,x", "moves", Why::UnreadableMove(2)),
        (
            "moves=1:0,1:0",
            "moves",
            Why::IllegalMove(2, IllegalMove::NoChange),
        ),
    ] {
        let options = Options::from_query(query);
        let (setup, problems) = Setup::read(&options);
        let found: Vec<_> = problems
            .into_iter()
            .map(|p| (p.option, p.accepts))
            .collect();
        assert_eq!(found, [(option, Accepts::Other(why))]);
        assert_eq!(setup, Setup::read(&options.without(&[option])).0);
    }
}

#[test]
fn the_list_of_moves_has_a_limit() {
    // Turning the coins up to the first head counts down in binary.
    let countdown = |count: usize| {
        let moves = (1..=count).map(|k| format!("1-{}", k.trailing_zeros() + 1));
        let options = Options::from_query("game=ruler&coins=HHHHHHHHHHHHHHHH");
        Setup::read(&options.with("moves", moves.collect::<Vec<_>>().join(",")))
    };
    assert_eq!(countdown(MAX_MOVES).0.moves.len(), MAX_MOVES);
    let too_many = Accepts::Other(Why::TooManyMoves);
    assert_eq!(countdown(MAX_MOVES + 1).1[0].accepts, too_many);
}

#[test]
fn a_seed_past_2_to_the_53_is_exact() {
    assert_eq!(open("seed=9007199254740993").setup().seed, (1 << 53) + 1);
}

#[test]
fn picks_spell_the_moves_of_each_game() {
    let cutting = Action::SetCutting(true);
    for (query, actions, expected) in [
        ("heaps=3,4", &[pick(1, 1)][..], "3,1"),
        ("game=grundy&heaps=7", &[pick(0, 2), pick(0, 3)], "2,1,4"),
        ("game=kayles&heaps=7", &[pick(0, 3), pick(0, 2)], "2,3"),
        (
            "game=kayles&heaps=3",
            &[pick(0, 1), pick(0, 1), pick(0, 2)],
            "1,0",
        ),
        (
            "game=kayles&heaps=3,3",
            &[pick(0, 0), pick(1, 0), pick(1, 1)],
            "3,1",
        ),
        ("game=dawson&heaps=9", &[pick(0, 3), pick(0, 0)], "0,4"),
        ("game=4.07&heaps=5", &[cutting, pick(0, 2)], "2,3"),
        ("game=ruler&coins=THTH", &[pick(0, 3), pick(0, 1)], "TTHT"),
        (
            "game=corners&coins=TT/TH",
            &[pick(1, 0), pick(0, 1)],
            "HH/HT",
        ),
    ] {
        let state = after(&format!("{query}&opponent=human"), actions);
        assert_eq!((board(&state).as_str(), state.refusal()), (expected, None));
    }
}

#[test]
fn a_refused_pick_says_why_and_changes_nothing() {
    let amount = Refusal::Illegal(IllegalMove::Amount { taken: 4 });
    for (query, refusal) in [
        ("game=subtract:2,3&heaps=4", amount),
        ("game=0.2&heaps=1,5", Refusal::NoMoveHere),
        ("first=opponent", Refusal::NotYourTurn),
        ("game=grundy&heaps=2", Refusal::GameOver),
    ] {
        let state = after(query, &[pick(0, 0)]);
        assert_eq!((state.refusal(), state.moves()), (Some(refusal), &[][..]));
    }
}

#[test]
fn undo_takes_back_the_reply_too_and_redo_restores_both() {
    let mut state = after("", &[pick(0, 0), Action::Reply]);
    let played = board(&state);
    state.apply(Action::Undo);
    assert_eq!((board(&state).as_str(), state.can_undo()), ("3,4,5", false));
    state.apply(Action::Redo);
    assert_eq!((board(&state), state.can_redo()), (played, false));
    assert!(!after("first=opponent", &[Action::Reply]).can_undo());
    assert!(!after("", &[pick(0, 0), Action::Undo, pick(1, 0)]).can_redo());
}

#[test]
fn undo_lets_go_of_a_first_pick() {
    let state = after("game=kayles", &[pick(0, 0), Action::Undo, pick(0, 1)]);
    assert_eq!(state.moves(), []);
}

#[test]
fn only_the_second_hint_gives_the_move_away() {
    let mut state = after("game=subtract:2,3&heaps=4", &[Action::Hint]);
    assert_eq!(state.hint(), Some(Hint::Nudge));
    state.apply(Action::Hint);
    assert_eq!(state.hint(), Some(Hint::Move("1:1".parse().unwrap())));
}

#[test]
fn the_last_token_loses_misere_nim() {
    assert_eq!(open("heaps=1&moves=1:0").score(), Some(100));
    assert_eq!(open("game=misere&heaps=1&moves=1:0").score(), Some(0));
}

#[test]
fn only_a_true_win_completes_the_task() {
    let judge = |query| outcome(&Options::from_query(query));
    assert!(!judge("heaps=2,2&moves=1:0,2:1,2:0").complete);
    assert!(judge("heaps=2,2&moves=1:0,2:1,2:0&opponent=easy").complete);
    assert!(!judge("heaps=2,2&moves=1:0,2:0").complete);
    let won = judge("heaps=2,1&moves=1:1,2:0,1:0&assisted=1");
    assert_eq!((won.score, won.moves, won.assisted), (100, 2, true));
}

#[test]
fn a_version_1_save_opens() {
    let saved = stored::decode(include_str!("fixtures/nim-v1.json")).unwrap();
    let state = State::restore(open("heaps=3,7@kayles").setup(), &saved).unwrap();
    let snapshot = r#"{"game":"nim","position":"1,2@kayles,4@kayles","moves":["2:2+4","1:1"],"turn":"you","winner":null,"nimSum":2,"selected":null,"assisted":true}"#;
    assert_eq!(state.snapshot(), snapshot);
    assert_eq!(State::restore(open("heaps=3").setup(), &saved), None);
}

#[test]
fn edits_keep_to_the_limits() {
    use SetupError::*;
    let size = |text: &str| Edit::Size(0, text.into());
    let grundy = Edit::Rule(1, "grundy".parse().unwrap());
    for (query, edit, expected) in [
        ("", size("100"), Ok("100,4,5")),
        ("", size("101"), Err(HeapTooLarge)),
        ("", size("9007199254740993"), Err(HeapTooLarge)),
        ("", size("x"), Err(NotANumber)),
        ("", grundy.clone(), Ok("3,4@grundy,5")),
        ("game=misere", grundy, Err(MisereNeedsNim)),
        ("", Edit::Add, Ok("3,4,5,5")),
        (
            "heaps=1,1,1,1,1,1,1,1,1,1,1,1",
            Edit::Add,
            Err(TooManyHeaps),
        ),
        ("heaps=1", Edit::Remove(0), Err(Empty)),
        ("game=ruler&coins=TH", Edit::Rows("2".into()), Ok("TH/TT")),
        ("game=corners", Edit::Columns("1".into()), Ok("T/T/T/T")),
        ("game=corners", Edit::Rows("17".into()), Err(TooManyCoins)),
    ] {
        let setup = open(query).setup().clone();
        let board = setup.edited(&edit).map(|board| setup.spell(&board));
        assert_eq!(board, expected.map(String::from));
    }
}

#[test]
fn arrow_steps_skip_the_gaps() {
    let state = open("game=kayles&heaps=5,0,2&moves=1:1+2");
    let at = |row, column| Spot { row, column };
    let board = state.board();
    assert_eq!(board.neighbour(at(0, 0), 0, 1), Some(at(0, 3)));
    assert_eq!(board.neighbour(at(0, 4), 0, 1), Some(at(2, 0)));
    assert_eq!(board.neighbour(at(0, 4), 1, 0), Some(at(2, 1)));
    assert_eq!(board.neighbour(at(0, 4), -1, 0), None);
    assert_eq!(board.nearest(at(0, 2)), Some(at(0, 3)));
}

#[test]
fn a_random_board_is_new_and_can_be_won() {
    for game in GAMES {
        let setup = open(&format!("game={game}")).setup().clone();
        let board = setup.random_board(7);
        assert!(
            board != setup.start && board.analysis().mover_wins,
            "{game}"
        );
    }
}

#[test]
fn the_plot_keeps_a_single_rare_value_among_a_million() {
    let mut values = vec![0; 1_000_000];
    values[999_999] = 5000;
    let plot = Plot::job(GrundySequence {
        values,
        period: None,
    })
    .finish();
    assert!(plot.dots.starts_with("M399 0h0M0 99h0"));
    assert_eq!(plot.dots.matches('M').count(), 401);
}

fn any_action() -> impl Strategy<Value = Action> {
    use Action::*;
    let others = [
        Cancel,
        SetCutting(true),
        SetCutting(false),
        Undo,
        Redo,
        Reset,
        Hint,
    ];
    prop_oneof![
        12 => (0..4u32, 0..10u32).prop_map(|(row, column)| pick(row, column)),
        4 => Just(Reply),
        2 => proptest::sample::select(others.to_vec()),
    ]
}

proptest! {
    #[test]
    fn any_play_keeps_tokens_saves_and_links_true(
        game in proptest::sample::select(&GAMES[..]),
        actions in proptest::collection::vec(any_action(), 0..80),
    ) {
        let state = after(&format!("game={game}&opponent=easy"), &actions);
        let board = state.board();
        let tokens = board.spots().filter_map(|spot| board.token(spot)).count();
        prop_assert_eq!(tokens as u32, board.heaps().iter().map(|heap| heap.size).sum::<u32>());
        let restored = State::restore(state.setup(), &state.save()).unwrap();
        prop_assert_eq!(restored.board(), board);
        let linked = open(&link(&state).to_query());
        prop_assert_eq!(linked.board(), board);
        prop_assert_eq!(linked.is_assisted(), state.is_assisted());
        prop_assert_eq!(&state.position_before(usize::MAX), state.position());
    }

    #[test]
    fn any_options_give_a_playable_game(
        game in "nim|misere|kayles|grundy|ruler|corners|[04]\\.[0-8]{0,3}|subtract:[0-9,]{0,4}|\\PC{0,4}",
        board in "([0-9]{1,3}|[,;/HT ]|@kayles|@subtract:|\\PC){0,8}",
        moves in "([0-4]:[0-4](\\+[0-4])?,|[0-4]-[0-4],|0\\.[01]-[12]\\.[0-3],|4294967295|\\PC){0,4}",
    ) {
        let options = Options::default().with("game", game).with("moves", moves);
        let options = options.with("heaps", &board).with("coins", &board);
        let mut state = State::new(Setup::read(&options).0);
        if let Some(step) = state.best_move().filter(|_| !state.awaits_reply()) {
            state.apply(Action::Play(step));
            prop_assert_eq!(state.refusal(), None);
        }
        let linked = open(&link(&state).to_query());
        prop_assert_eq!(linked.board(), state.board());
    }
}
