//! A learning platform that behaves as Moodle 4.5 does with its default settings.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use nimtower_model::assignment::Code;
use nimtower_model::assignment::player::{Action, Cue, Launch};
use nimtower_model::assignment::scorm::Platform;

use crate::pupil::Player;
use crate::tab::{Device, Tab};

pub const STATUS: &str = "cmi.core.lesson_status";
pub const SCORE: &str = "cmi.core.score.raw";
const MODE: &str = "cmi.core.lesson_mode";

type Values = HashMap<String, String>;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Network {
    #[default]
    Up,
    /// The browser knows that it is offline. A commit answers "true" all the same.
    Offline,
    /// The same, but the browser is on a Wi-Fi that leads nowhere.
    Silent,
    /// The server answers 503, and a commit "false".
    Failing,
    /// Fails after so many further requests.
    FailingAfter(usize),
}

#[derive(Clone, Default)]
pub struct Moodle(pub Rc<RefCell<State>>);

#[derive(Default)]
pub struct State {
    /// The database, and so the gradebook.
    pub server: Values,
    pub network: Network,
    pub requests: usize,
    pub refuses: Option<&'static str>,
    /// The values in the page.
    pub page: Values,
    /// Those that it last tried to send.
    tried: Values,
    is_running: bool,
}

impl Moodle {
    pub fn enter(&self, code: &Code) -> Tab<Player> {
        self.enter_with(&Device::default(), code, &[])
    }

    pub fn preview(&self, code: &Code) -> Tab<Player> {
        self.enter_with(
            &Device::default(),
            code,
            &[(MODE, "browse"), ("cmi.core.credit", "no-credit")],
        )
    }

    pub fn enter_with(&self, device: &Device, code: &Code, values: &[(&str, &str)]) -> Tab<Player> {
        let is_over = ["completed", "passed", "failed"].contains(&self.saved(STATUS).as_str());
        let mut page = self.0.borrow().server.clone();
        page.entry(STATUS.into()).or_insert("not attempted".into());
        page.insert(MODE.into(), if is_over { "review" } else { "normal" }.into());
        page.extend(values.iter().map(|&(name, value)| (name.into(), value.into())));
        let mut state = self.0.borrow_mut();
        (state.tried, state.page, state.is_running) = (page.clone(), page, false);
        drop(state);
        let mut tab = device.open::<Player>(&format!("scorm=1&tasks={code}"));
        assert_eq!(tab.cues, [Cue::FindPlatform]);
        tab.act(Action::Launch(Launch::Platform(Box::new(self.clone()))));
        tab
    }

    pub fn saved(&self, element: &str) -> String {
        self.0.borrow().server.get(element).cloned().unwrap_or_default()
    }

    /// The status, and the grade in the gradebook.
    pub fn grade(&self) -> (String, Option<f32>) {
        (self.saved(STATUS), self.saved(SCORE).parse().ok())
    }

    pub fn set_network(&self, network: Network) {
        self.0.borrow_mut().network = network;
    }

    pub fn requests(&self) -> usize {
        self.0.borrow().requests
    }
}

impl State {
    fn commit(&mut self) -> bool {
        let changed = self.page.iter().filter(|(name, value)| self.tried.get(*name) != Some(value));
        let changed: Values = changed.map(|(name, value)| (name.clone(), value.clone())).collect();
        (self.tried, self.requests) = (self.page.clone(), self.requests + 1);
        match self.network {
            Network::Offline | Network::Silent => return true,
            Network::Failing | Network::FailingAfter(0) => return false,
            Network::FailingAfter(left) => self.network = Network::FailingAfter(left - 1),
            Network::Up => {}
        }
        self.server.extend(changed);
        true
    }
}

impl Platform for Moodle {
    fn call(&self, function: &str, arguments: &[&str]) -> String {
        let mut state = self.0.borrow_mut();
        if state.refuses == Some(function) {
            return "false".into();
        }
        assert_eq!(state.is_running, function != "LMSInitialize", "{function} is out of turn");
        match (function, arguments) {
            ("LMSInitialize", [""]) => state.is_running = true,
            ("LMSGetValue", [element]) => {
                return state.page.get(*element).cloned().unwrap_or_default();
            }
            ("LMSSetValue", [element, value]) => {
                assert!(value.len() <= 4096);
                state.page.insert((*element).into(), (*value).into());
            }
            ("LMSCommit", [""]) => return state.commit().to_string(),
            ("LMSFinish", [""]) => {
                if state.page[STATUS] == "not attempted" {
                    state.page.insert(STATUS.into(), "completed".into());
                }
                state.is_running = false;
                return state.commit().to_string();
            }
            _ => panic!("{function}{arguments:?} is no call of SCORM 1.2"),
        }
        "true".into()
    }

    fn is_online(&self) -> bool {
        self.0.borrow().network != Network::Offline
    }
}
