use nimtower_model::hanoi::{Key, Seat};

use crate::Tab;

/// Presses keys, each given as what it types and its place, with `^` for Ctrl.
fn press(tab: &mut Tab, keys: &str) {
    for key in keys.split(' ') {
        let (text, code) = key.trim_start_matches('^').split_once('/').unwrap();
        let key = Key { text, code, has_control: key.starts_with('^'), ..Key::default() };
        if let Some(action) = tab.model().keymap().unwrap().action(key) {
            tab.act(action);
        }
    }
}

#[test]
fn pegs_and_undo_have_their_keys_on_any_keyboard() {
    for (keyboard, digits, letters, undo) in [
        ("American", "1/Digit1 2/Digit2", "a/KeyA C/KeyC", "^z/KeyZ"),
        ("German", "1/Numpad1 2/Digit2", "a/KeyA c/KeyC", "^z/KeyY"),
        ("French", "&/Digit1 é/Digit2", "a/KeyQ c/KeyC", "^z/KeyW"),
        ("Russian", "1/Digit1 2/Digit2", "ф/KeyA с/KeyC", "^я/KeyZ"),
    ] {
        let mut tab = Tab::open("");
        press(&mut tab, &format!("{digits} {letters}"));
        assert_eq!(tab.position(), "BCAA", "{keyboard}");
        press(&mut tab, undo);
        assert_eq!(tab.position(), "BAAA", "{keyboard}");
    }
}

#[test]
fn a_key_that_types_another_latin_letter_is_no_peg() {
    let mut tab = Tab::open("");
    press(&mut tab, "q/KeyA ^a/KeyA 4/Digit4");
    assert_eq!((tab.model().held(Seat::First), tab.model().refusal()), (None, None));
}

#[test]
fn each_player_of_a_race_has_keys_of_their_own() {
    let mut tab = Tab::open("mode=race&disks=2");
    press(&mut tab, "&/Digit1 о/KeyJ é/Digit2 l/KeyL");
    assert_eq!(
        Seat::BOTH.map(|seat| tab.model().game_at(seat).position().to_string()),
        ["BA", "CA"]
    );
}

#[test]
fn a_hidden_feature_has_no_shortcut() {
    let mut tab = Tab::open("moves=AB&hide=hint,undo");
    press(&mut tab, "^z/KeyZ ?/Slash");
    assert_eq!((&*tab.position(), tab.model().hint()), ("BAAA", None));
}
