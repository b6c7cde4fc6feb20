//! Options, and the set-up panel.

use nimtower_core::impartial::{ChompError, GameError, IllegalMove, SetupError};
use nimtower_core::random::Random;
use nimtower_model::nim::{
    Action, Cue, Edit, Field, FormAction, Game, Illegal, MAX_MOVES, Opponent, Panel, Rules, Why,
};
use nimtower_model::options::{Accepts, Options};
use nimtower_model::state::{Effect, Model, Opening};

use crate::{GAMES, after, board, change, link, open, pick};

#[test]
fn a_bad_option_is_named_and_leaves_the_default() {
    let no_change = Illegal::Tray(IllegalMove::NoChange);
    for (query, option, why) in [
        ("game=chess", "game", Why::Game(GameError::Unknown)),
        ("heaps=101", "heaps", Why::Board(SetupError::HeapTooLarge)),
        ("game=misere&heaps=7@kayles", "heaps", Why::Board(SetupError::MisereNeedsNim)),
        ("heaps=3&game=ruler", "heaps", Why::BoardIsIn("coins")),
        ("coins=HT", "coins", Why::BoardIsIn("heaps")),
        ("edges=a-b", "edges", Why::BoardIsIn("heaps")),
        ("game=graph&heaps=3", "heaps", Why::BoardIsIn("edges")),
        ("game=wythoff&heaps=1,2,3", "heaps", Why::TwoHeaps),
        ("game=wythoff&heaps=1,101", "heaps", Why::Board(SetupError::HeapTooLarge)),
        ("game=chomp&heaps=2,3", "heaps", Why::Chomp(ChompError::RowGrows)),
        ("game=chomp&heaps=11", "heaps", Why::Chomp(ChompError::TooLarge)),
        ("game=chomp&fill=5", "fill", Why::FillNeedsHeaps),
        ("answers=0", "answers", Why::NeedsFill),
        ("fill=5&answers=x", "answers", Why::BadAnswers),
        ("moves=1:0,x", "moves", Why::UnreadableMove(2, Rules::NIM)),
        ("moves=1:0,1:0", "moves", Why::IllegalMove(2, no_change)),
    ] {
        let options = Options::from_query(query);
        let reading = Game::read(&options);
        let found: Vec<_> =
            reading.problems.into_iter().map(|it| (it.option, it.accepts)).collect();
        assert_eq!(found, [(option, Accepts::Other(why))]);
        let default = Game::read(&options.without(&[option]));
        assert_eq!((reading.setup, reading.work), (default.setup, default.work));
    }
}

#[test]
fn spaces_part_heaps_as_commas_do() {
    for (typed, expected) in [
        ("3 4 5", "3,4,5"),
        ("3, 4 ,5  6", "3,4,5,6"),
        ("7 @ kayles 2", "7@kayles,2"),
        ("9@subtract: 1 3; 5", "9@subtract:1,3;5"),
    ] {
        assert_eq!(board(&open(&format!("heaps={typed}"))), expected);
    }
    assert_eq!(board(&open("game=chomp&heaps=4 2 1")), "4,2,1");
}

#[test]
fn the_list_of_moves_has_a_limit() {
    // Turning the coins up to the first head counts down in binary.
    let countdown = |count: usize| {
        let moves = (1..=count).map(|k| format!("1-{}", k.trailing_zeros() + 1));
        let options = Options::from_query("game=ruler&coins=HHHHHHHHHHHHHHHH");
        Game::read(&options.with("moves", moves.collect::<Vec<_>>().join(",")))
    };
    assert_eq!(countdown(MAX_MOVES).work.moves.len(), MAX_MOVES);
    let too_many = Accepts::Other(Why::TooManyMoves);
    assert_eq!(countdown(MAX_MOVES + 1).problems[0].accepts, too_many);
}

#[test]
fn a_seed_is_exact_and_an_easy_opponent_draws_one() {
    assert_eq!(open("seed=9007199254740993").model().setup().seed, Some((1 << 53) + 1));
    assert!(link(&open("opponent=easy")).contains("seed="));
    let mut tab = open("");
    change(&mut tab, FormAction::Opponent(Opponent::EASY));
    assert!(link(&tab).starts_with("opponent=easy&seed="));
}

#[test]
fn edits_keep_to_the_limits() {
    use SetupError::*;
    let size = |text: &str| Edit::Size(0, text.into());
    let refused = |error| Err(Why::Board(error));
    let grundy = Edit::Rule(1, "grundy".parse().unwrap());
    for (query, edit, expected) in [
        ("", size("100"), Ok("100,4,5")),
        ("", size("101"), refused(HeapTooLarge)),
        ("", size("9007199254740993"), refused(HeapTooLarge)),
        ("", size("x"), refused(NotANumber)),
        ("", grundy.clone(), Ok("3,4@grundy,5")),
        ("game=misere", grundy, refused(MisereNeedsNim)),
        ("", Edit::Add, Ok("3,4,5,5")),
        ("heaps=1,1,1,1,1,1,1,1,1,1,1,1", Edit::Add, refused(TooManyHeaps)),
        ("heaps=1", Edit::Remove(0), refused(Empty)),
        ("game=ruler&coins=TH", Edit::Rows("2".into()), Ok("TH/TT")),
        ("game=corners", Edit::Columns("1".into()), Ok("T/T/T/T")),
        ("game=corners", Edit::Rows("17".into()), refused(TooManyCoins)),
        ("game=wythoff", size("100"), Ok("100,9")),
        ("game=chomp&heaps=4,4,2", Edit::Columns("5".into()), Ok("5,5,2")),
        ("game=chomp&heaps=4,2", Edit::Rows("3".into()), Ok("4,2,2")),
        ("game=chomp", Edit::Rows("9".into()), Err(Why::Chomp(ChompError::TooLarge))),
    ] {
        let setup = open(query).model().setup().clone();
        let board = setup.edited(&edit).map(|board| setup.spell(&board));
        assert_eq!(board, expected.map(String::from));
    }
}

#[test]
fn a_refused_change_keeps_the_game_and_the_text_and_is_brought_into_view() {
    let mut tab = after("opponent=human", &[pick(0, 1)]);
    change(&mut tab, FormAction::Type(Field::Board, "101".into()));
    change(&mut tab, FormAction::Apply);
    let form = tab.model().form();
    assert_eq!(form.refusal, Some((Why::Board(SetupError::HeapTooLarge), None)));
    assert_eq!((form.board.as_str(), board(&tab).as_str()), ("101", "1,4,5"));
    assert_eq!(tab.cues, [Cue::ShowRefusal]);
    change(&mut tab, FormAction::Type(Field::Board, "10".into()));
    assert_eq!(tab.model().form().refusal, None);
}

#[test]
fn changes_keep_the_panel_open_and_are_taken_back_one_by_one() {
    let mut tab = after("opponent=human", &[pick(0, 1), Action::Open(Some(Panel::Setup))]);
    change(&mut tab, FormAction::Edit(Edit::Add));
    change(&mut tab, FormAction::Rules(Rules::Chomp));
    assert_eq!(tab.model().panel(), Some(Panel::Setup));
    for expected in ["3,4,5,5", "1,4,5"] {
        change(&mut tab, FormAction::TakeBack);
        assert_eq!(board(&tab), expected);
    }
    assert!(!tab.model().can_take_back());
}

#[test]
fn a_hidden_set_up_cannot_be_changed() {
    let mut tab = after("heaps=1&hide=setup", &[pick(0, 0), Action::PlayOn]);
    change(&mut tab, FormAction::Deal);
    assert_eq!(board(&tab), "1");
}

#[test]
fn a_random_board_is_new_and_can_be_won() {
    for game in GAMES {
        let setup = open(&format!("game={game}")).model().setup().clone();
        let board = setup.random_board(&mut Random::new(7));
        assert!(board != setup.start && board.mover_wins(), "{game}");
    }
}

#[test]
fn a_dealt_board_opens_at_its_start_even_if_it_was_played_before() {
    let mut tab = open("heaps=1");
    for _ in 0..20 {
        tab.act(pick(0, 0));
        tab.act(Action::PlayOn);
        assert!(tab.model().is_your_turn());
    }
}

#[test]
fn the_analysis_enters_the_link_on_the_site_but_never_a_nested_set_up() {
    let tab = after("heaps=2,3&moves=1:1", &[Action::ToggleAnalysis]);
    assert_eq!(link(&tab), "heaps=2,3&analysis=1&moves=1:1");
    let reading = Game::read(&Options::default());
    let mut nested = Game::open(reading.setup, reading.work, &Opening::default());
    assert!(nested.apply(Action::ToggleAnalysis, 0).is_empty());
    match &nested.apply(Action::Form(FormAction::Edit(Edit::Add)), 0)[..] {
        [Effect::SetUp(setup)] => assert_eq!(*setup, setup.clone().without_views()),
        _ => panic!("the board is not set up anew"),
    }
}

#[test]
fn a_task_is_hopeless_only_where_no_play_wins() {
    for (query, is_hopeless) in [
        ("heaps=2,2", true),
        ("heaps=2,2&first=opponent", false),
        ("heaps=2,2&opponent=easy", false),
        ("heaps=0&opponent=easy", true),
        ("heaps=2,2&fill=5", false),
        ("game=wythoff&heaps=3,5", true),
    ] {
        assert_eq!(open(query).model().setup().is_hopeless(), is_hopeless, "{query}");
    }
}
