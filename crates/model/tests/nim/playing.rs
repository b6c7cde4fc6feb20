//! Moves, help and scores.

use nimtower_core::impartial::IllegalMove;
use nimtower_core::random::Random;
use nimtower_model::nim::{Action, Game, Hint, Illegal, Refusal, Side, nearest, neighbour};
use nimtower_model::options::Options;
use nimtower_model::state::{Event, Model};
use proptest::prelude::*;

use crate::{GAMES, Tab, after, at, board, judge, open, pick};

#[test]
fn every_default_board_is_won_by_following_the_best_move() {
    for game in GAMES {
        let mut tab = open(&format!("game={game}"));
        while let Some(step) = tab.model().playthrough().best_move() {
            tab.act(Action::Play(step));
            tab.wait(1000);
        }
        assert_eq!(tab.model().playthrough().winner(), Some(Side::You), "{game}");
        assert_eq!(tab.score(), Some(100));
        assert!(judge(&tab.widget.link_with_work()).complete, "{game}");
    }
}

#[test]
fn picks_spell_the_moves_of_each_game() {
    let cutting = Action::SetCutting(true);
    for (query, actions, expected) in [
        ("heaps=3,4", &[pick(1, 1)][..], "3,1"),
        ("game=grundy&heaps=7", &[pick(0, 2), pick(0, 3)], "2,1,4"),
        ("game=kayles&heaps=7", &[pick(0, 3), pick(0, 2)], "2,3"),
        ("game=kayles&heaps=3", &[pick(0, 1), pick(0, 1), pick(0, 2)], "1,0"),
        ("game=kayles&heaps=3,3", &[pick(0, 0), pick(1, 0), pick(1, 1)], "3,1"),
        ("game=dawson&heaps=9", &[pick(0, 3), pick(0, 0)], "0,4"),
        ("game=4.07&heaps=5", &[cutting, pick(0, 2)], "2,3"),
        ("game=ruler&coins=THTH", &[pick(0, 3), pick(0, 1)], "TTHT"),
        ("game=corners&coins=TT/TH", &[pick(1, 0), pick(0, 1)], "HH/HT"),
        ("game=wythoff&heaps=5,7", &[pick(3, 5), pick(3, 1)], "3,1"),
        ("game=chomp&heaps=4,4,4", &[pick(1, 2), pick(2, 0)], "4,2"),
        ("game=graph", &[pick(0, 1)], "b,c"),
        ("game=graph", &[pick(2, 0), pick(0, 0), pick(1, 2)], "b,d"),
        ("game=graph", &[Action::Drag(at(2, 0), at(1, 2))], "a,d"),
    ] {
        let tab = after(&format!("{query}&opponent=human"), actions);
        assert_eq!((board(&tab).as_str(), tab.model().refusal()), (expected, None));
    }
}

#[test]
fn a_refused_pick_says_why_and_changes_nothing() {
    let amount = Illegal::Tray(IllegalMove::Amount { taken: 4 });
    for (query, refusal) in [
        ("game=subtract:2,3&heaps=4", Refusal::Illegal(amount)),
        ("game=0.2&heaps=1,5", Refusal::NoMoveHere),
        ("first=opponent", Refusal::NotYourTurn),
        ("game=grundy&heaps=2", Refusal::GameOver),
        ("game=corners&coins=HT/TT", Refusal::Stranded),
        ("game=wythoff&heaps=2,3", Refusal::Illegal(Illegal::OffLine)),
        ("game=chomp", Refusal::Illegal(Illegal::Poisoned)),
    ] {
        let tab = after(query, &[pick(0, 0)]);
        assert_eq!(tab.model().refusal(), Some(&refusal));
        assert_eq!(tab.model().work().moves, []);
    }
}

#[test]
fn two_picks_select_move_and_complete() {
    let tab = after("game=kayles&heaps=2", &[pick(0, 0), pick(0, 1)]);
    assert_eq!(tab.events, [Event::Select, Event::Move, Event::Complete(100)]);
}

#[test]
fn undo_takes_back_the_reply_too_and_redo_restores_both() {
    let mut tab = after("", &[pick(0, 0), Action::Reply]);
    let played = board(&tab);
    tab.act(Action::Undo);
    assert_eq!((board(&tab).as_str(), tab.model().can_undo()), ("3,4,5", false));
    tab.act(Action::Redo);
    assert_eq!((board(&tab), tab.model().playthrough().can_redo()), (played, false));
    assert!(!after("first=opponent", &[Action::Reply]).model().can_undo());
    let other_way = after("", &[pick(0, 0), Action::Undo, pick(1, 0)]);
    assert!(!other_way.model().playthrough().can_redo());
}

#[test]
fn undo_ends_the_computers_pause_and_lets_go_of_a_first_pick() {
    let mut tab = after("", &[pick(0, 0), Action::Undo]);
    tab.wait(5000);
    assert_eq!(board(&tab), "3,4,5");
    let tab = after("game=kayles", &[pick(0, 0), Action::Undo, pick(0, 1)]);
    assert_eq!(tab.model().work().moves, []);
}

#[test]
fn a_reset_can_be_taken_back_with_its_help_also_after_a_second_one_and_a_reload() {
    for way_back in [Action::Undo, Action::BringBack] {
        let mut tab = after("first=opponent", &[Action::Reply, Action::Hint, pick(2, 0)]);
        let played = tab.model().work();
        for _ in 0..2 {
            tab.act(Action::Reset);
            tab.wait(1000);
        }
        assert!(!tab.model().work().assisted);
        let mut tab = tab.reload();
        tab.act(way_back);
        assert_eq!(tab.model().work(), played);
    }
}

#[test]
fn only_the_second_hint_gives_the_move_away() {
    let mut tab = after("game=subtract:2,3&heaps=4", &[Action::Hint]);
    assert_eq!(tab.model().hint(), Some(Hint::Nudge { can_win: true }));
    tab.act(Action::Hint);
    assert_eq!(tab.model().hint(), tab.model().board().read_move("1:1").map(Hint::Move));
}

#[test]
fn a_look_at_the_values_counts_as_help_unless_they_are_hidden() {
    let look = [Action::ToggleAnalysis, Action::ToggleAnalysis];
    for (query, actions, is_help) in [
        ("", &look[..], true),
        ("analysis=1", &look[..1], true),
        ("game=graph", &[Action::RevealValue, Action::HideValue], true),
        ("hide=explain&analysis=1", &[pick(0, 0), Action::ToggleAnalysis], false),
        ("game=graph&hide=explain", &[Action::RevealValue], false),
        ("heaps=1&moves=1:0", &look, false),
    ] {
        assert_eq!(after(query, actions).model().work().assisted, is_help, "{query}");
    }
}

#[test]
fn the_last_token_loses_misere_nim() {
    assert_eq!(after("heaps=1", &[pick(0, 0)]).score(), Some(100));
    assert_eq!(after("game=misere&heaps=1", &[pick(0, 0)]).score(), Some(0));
}

#[test]
fn only_a_true_win_completes_the_task() {
    let judge = |query| judge(&Options::from_query(query));
    assert!(!judge("heaps=2,2&moves=1:0,2:1,2:0").complete);
    assert!(judge("heaps=2,2&moves=1:0,2:1,2:0&opponent=easy").complete);
    assert!(!judge("heaps=2,2&moves=1:0,2:0").complete);
    let won = judge("heaps=2,1&moves=1:1,2:0,1:0&assisted=1");
    assert_eq!((won.score, won.moves, won.assisted), (100, 2, true));
    assert_eq!(after("heaps=2,2&moves=1:0,2:1", &[pick(1, 0)]).score(), Some(0));
}

#[test]
fn a_long_replay_runs_in_slices() {
    use nimtower_model::state::Scored;
    let moves: Vec<_> = (0..100).rev().map(|left| format!("1:{left}")).collect();
    let reading = Game::read(&Options::from_query("heaps=100").with("moves", moves.join(",")));
    assert_eq!(Game::outcome(&reading.setup, &reading.work).step(), None);
}

#[test]
fn arrow_steps_skip_the_gaps() {
    let stops = &open("game=kayles&heaps=5,0,2&moves=1:1+2").model().board().stops();
    assert_eq!(neighbour(stops, at(0, 0), 0, 1), Some(at(0, 3)));
    assert_eq!(neighbour(stops, at(0, 4), 0, 1), Some(at(2, 0)));
    assert_eq!(neighbour(stops, at(0, 4), 1, 0), Some(at(2, 1)));
    assert_eq!(neighbour(stops, at(0, 4), -1, 0), None);
    assert_eq!(nearest(stops, at(0, 2)), Some(at(0, 3)));
}

fn random_action(game: &Game, random: &mut Random) -> Action {
    use Action::*;
    let others = [
        Cancel,
        SetCutting(true),
        SetCutting(false),
        Undo,
        Redo,
        Reset,
        BringBack,
        Hint,
        ToggleAnalysis,
    ];
    let action = match random.below(20) {
        0..2 => random.pick(&others).cloned(),
        2..8 => game.playthrough().best_move().map(Play),
        8..12 => Some(Reply),
        _ => random.pick(&game.board().stops()).copied().map(Pick),
    };
    action.unwrap_or(Cancel)
}

#[test]
fn in_every_game_against_every_opponent_the_live_score_is_the_replayed_one() {
    let random = &mut Random::new(1);
    let mut scores = Vec::new();
    for game in GAMES {
        for rest in ["perfect", "easy", "human"]
            .map(|it| ["you", "opponent"].map(|first| format!("opponent={it}&first={first}")))
            .concat()
        {
            let mut tab = open(&format!("game={game}&{rest}"));
            for _ in 0..60 {
                tab.events.clear();
                tab.act(random_action(tab.model(), random));
                if let Some(score) = tab.score() {
                    let link = tab.widget.link_with_work();
                    assert_eq!(judge(&link).score, score, "{link:?}");
                    scores.push(score);
                }
            }
            let (work, board) = (tab.model().work(), tab.model().board().clone());
            let linked = open(&tab.widget.link_with_work().to_query());
            for again in [linked, tab.reload()] {
                assert_eq!((&again.model().work(), again.model().board()), (&work, &board));
            }
            if let Some(tray) = board.tray() {
                let tokens = tray.spots().filter_map(|spot| tray.token(spot)).count();
                assert_eq!(tokens as u32, tray.heaps().iter().map(|it| it.size).sum::<u32>());
            }
        }
    }
    assert!(scores.len() > 72 && scores.contains(&0) && scores.contains(&100));
}

proptest! {
    #[test]
    fn any_options_give_a_playable_game(
        game in "nim|misere|kayles|grundy|ruler|corners|wythoff|chomp|graph|[04]\\.[0-8]{0,3}|subtract:[0-9,]{0,4}|\\PC{0,4}",
        board in "([0-9]{1,3}|[,;/HT ]|@kayles|@subtract:|\\PC){0,8}",
        edges in "([a-dA]-[a-e],?|\\PC){0,5}",
        nodes in "([a-f](@[0-2]\\.[0-9]{1,2})?,){0,5}",
        moves in "([0-4]:[0-4](\\+[0-4])?,|[0-4][-./][0-4],|a-[b-d],|0\\.[01]-[12]\\.[0-3],|4294967295|\\PC){0,4}",
    ) {
        let options = Options::default().with("game", game).with("moves", moves);
        let options = options.with("heaps", &board).with("coins", &board);
        let options = options.with("edges", edges).with("nodes", nodes);
        let mut tab = Tab::open(&options.to_query());
        if let Some(step) = tab.model().playthrough().best_move().filter(|_| tab.model().is_your_turn()) {
            tab.act(Action::Play(step));
            prop_assert_eq!(tab.model().refusal(), None);
        }
        let (setup, work) = (tab.model().setup(), tab.model().work());
        let again = Game::read(&Game::write_setup(setup).merged(&Game::write_work(&work)));
        prop_assert_eq!((&again.setup, again.work, again.problems), (setup, work, vec![]));
    }
}
