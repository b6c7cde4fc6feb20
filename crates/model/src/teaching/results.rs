//! All results that have come in, and which of them the table shows.

use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;

use nimtower_core::work::Job;

use super::class::{Gradebook, Pupil, Received, SavedClass};
use super::received::{Found, MOST_BYTES, Refusal, Source};
use crate::assignment::{Assignment, Code, HandIn};
use crate::lesson::Course;
use crate::saving::{Persistent, Saves};
use crate::state::Millis;
use crate::stored::Stored;

/// A browser stores about five million characters, and pupils' own work needs some of them.
pub const MOST_SAVED_BYTES: usize = 1_500_000;
/// Results that are replayed before the table is drawn again.
const BATCH: usize = 200;

pub struct Results {
    course: Course,
    received: Vec<Rc<Received>>,
    /// Those that some result belongs to.
    assignments: Vec<Rc<Assignment>>,
    replayed: Vec<Rc<Pupil>>,
    left_out: BTreeMap<Source, Refusal>,
    receipt: Option<Receipt>,
    /// The assignment that the teacher asked for in place of the page's own.
    chosen: Option<String>,
    /// The one whose table this tab showed before it was reloaded.
    last_shown: Option<String>,
    hides_names: bool,
    cleared: Millis,
    /// What was cleared last, to bring back.
    set_aside: Vec<Rc<Received>>,
    opened: Millis,
}

#[derive(miniserde::Serialize, miniserde::Deserialize)]
struct ShownTable {
    id: String,
}

impl ShownTable {
    const NAME: &str = "shown-table";
}

impl Stored for ShownTable {
    const VERSION: u32 = 1;
}

/// What became of the last result that came in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Receipt {
    Added(String),
    Known(String),
    Refused,
}

/// The results that belong to one assignment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    pub id: String,
    /// None while only QR codes without the assignment have come in.
    pub title: Option<String>,
    pub count: usize,
    /// Those among them that came in on this visit: by their file's name, or else their pupil's.
    pub new: Vec<String>,
    latest: Millis,
}

impl Results {
    pub(super) fn new(course: Course, opened: Millis) -> Self {
        Self {
            course,
            received: Vec::new(),
            assignments: Vec::new(),
            replayed: Vec::new(),
            left_out: BTreeMap::new(),
            receipt: None,
            chosen: None,
            last_shown: None,
            hides_names: false,
            cleared: 0,
            set_aside: Vec::new(),
            opened,
        }
    }

    pub fn count(&self) -> usize {
        self.received.len()
    }

    pub fn left_out(&self) -> &BTreeMap<Source, Refusal> {
        &self.left_out
    }

    pub fn receipt(&self) -> Option<&Receipt> {
        self.receipt.as_ref()
    }

    pub fn hides_names(&self) -> bool {
        self.hides_names
    }

    pub fn can_bring_back(&self) -> bool {
        !self.set_aside.is_empty()
    }

    /// How many results are too many for the browser's storage, and will be gone after a reload.
    pub fn unsaved(&self) -> usize {
        self.received.len() - self.saved_results().count()
    }

    /// In the order in which they first came in.
    pub fn groups(&self) -> Vec<Group> {
        let mut groups: Vec<Group> = Vec::new();
        for result in &self.received {
            let id = &result.assignment_id;
            let index = groups.iter().position(|it| it.id == *id).unwrap_or_else(|| {
                let title = self.assignment(id).map(|it| it.title().into());
                groups.push(Group { id: id.clone(), title, count: 0, new: Vec::new(), latest: 0 });
                groups.len() - 1
            });
            let group = &mut groups[index];
            (group.count, group.latest) = (group.count + 1, group.latest.max(result.time));
            if result.time >= self.opened {
                group.new.push(result.file.as_deref().unwrap_or(result.name()).into());
            }
        }
        groups
    }

    /// The table of the assignment that was chosen, or of `open`, or else of the one that most of
    /// this visit's results belong to. Without any, it is the one shown last, or else the latest.
    pub(super) fn gradebook(&self, open: &Assignment) -> Option<Gradebook> {
        let groups = self.groups().into_iter().filter(|it| it.title.is_some());
        let likeliest = groups.rev().max_by_key(|it| {
            let was_shown = self.last_shown.as_ref() == Some(&it.id);
            (it.new.len(), was_shown, it.latest * u64::from(it.new.is_empty()))
        });
        let open = Some(open.id().to_owned()).filter(|_| !open.tasks().is_empty());
        let id = self.chosen.clone().or(open).or(likeliest.map(|it| it.id))?;
        let pupils = self.replayed.iter().filter(|it| it.received.assignment_id == id);
        let pupils = Some(Vec::from_iter(pupils.cloned())).filter(|it| !it.is_empty())?;
        Some(Gradebook::new(self.assignment(&id)?.clone(), pupils, self.hides_names))
    }

    /// The bytes that further results may take.
    pub fn room(&self) -> usize {
        MOST_BYTES.saturating_sub(self.received.iter().map(|it| it.submission.bytes()).sum())
    }

    /// What was wrong with a source no longer holds once it has been read again.
    pub(super) fn take(&mut self, found: Vec<Found>, now: Millis) {
        for (source, _) in &found {
            self.left_out.remove(source);
        }
        for (source, result) in found {
            match result {
                Ok(hand_in) => self.add(source, hand_in, now),
                Err(why) => self.refuse(source, why),
            }
        }
    }

    pub(super) fn refuse(&mut self, source: Source, why: Refusal) {
        self.left_out.insert(source, why);
        self.receipt = Some(Receipt::Refused);
    }

    pub(super) fn forget_receipt(&mut self) {
        self.receipt = None;
    }

    pub(super) fn forget_refusal(&mut self, source: &Source) {
        self.left_out.remove(source);
    }

    /// Keeps an assignment, if some result is waiting for it.
    pub(super) fn learn(&mut self, code: &Code) {
        let id = code.id();
        if self.assignment(&id).is_none() && self.received.iter().any(|it| it.assignment_id == id) {
            self.assignments.extend(Assignment::read(code.clone(), &self.course).map(Rc::new));
        }
    }

    /// Replays some of the results that have not been.
    pub(super) fn replay(&self) -> Option<Job<Vec<Pupil>>> {
        let done: HashSet<_> = self.replayed.iter().map(|it| Rc::as_ptr(&it.received)).collect();
        let waiting = self.received.iter().filter(|it| !done.contains(&Rc::as_ptr(it)));
        let pair = |it: &Rc<Received>| {
            let assignment = self.assignment(&it.assignment_id)?;
            let fits = assignment.tasks().len() == it.submission.answers.len();
            fits.then(|| (assignment.clone(), it.clone()))
        };
        let batch: Vec<_> = waiting.filter_map(pair).take(BATCH).collect();
        (!batch.is_empty()).then(|| {
            Job::new(|pace| async move {
                let mut pupils = Vec::new();
                for (assignment, received) in batch {
                    pupils.push(pace.run(Pupil::replay(assignment, received)).await);
                }
                pupils
            })
        })
    }

    pub(super) fn take_replayed(&mut self, pupils: Vec<Pupil>) {
        self.replayed.extend(pupils.into_iter().map(Rc::new));
        self.drop_strays();
    }

    pub(super) fn choose(&mut self, id: Option<String>) {
        self.chosen = id;
    }

    /// Keeps through a reload which table is `shown`. While none is, it recalls that.
    pub(super) fn sync_shown(&mut self, shown: Option<&Gradebook>, saves: &Saves) {
        match shown.map(|it| ShownTable { id: it.assignment.id().into() }) {
            Some(note) => saves.note_in_tab(ShownTable::NAME, &note),
            None => self.last_shown = saves.tab_note(ShownTable::NAME).map(|it: ShownTable| it.id),
        }
    }

    pub(super) fn hide_names(&mut self, hides_names: bool) {
        self.hides_names = hides_names;
    }

    pub(super) fn clear(&mut self, now: Millis) {
        self.cleared = self.received.iter().map(|it| it.time).fold(now, Millis::max);
        if !self.received.is_empty() {
            self.set_aside = std::mem::take(&mut self.received);
        }
        (self.chosen, self.receipt) = (None, None);
        self.left_out.clear();
        self.replayed.clear();
    }

    pub(super) fn bring_back(&mut self, now: Millis) {
        for result in std::mem::take(&mut self.set_aside) {
            self.insert(Received { time: now, ..Rc::unwrap_or_clone(result) });
        }
    }

    fn add(&mut self, source: Source, hand_in: HandIn, now: Millis) {
        let received = Received {
            assignment_id: hand_in.assignment_id,
            file: if let Source::File(name) = source { Some(name) } else { None },
            time: now,
            submission: hand_in.submission,
        };
        let name = received.name().to_owned();
        self.receipt = Some(match self.insert(received) {
            true => Receipt::Added(name),
            false => Receipt::Known(name),
        });
        hand_in.code.inspect(|code| self.learn(code));
    }

    /// The same result counts once, however it came.
    fn insert(&mut self, mut received: Received) -> bool {
        let is_new = !self.received.iter().any(|known| known.is_same(&received));
        if is_new {
            received.time = received.time.max(self.cleared.saturating_add(1));
            self.received.push(Rc::new(received));
        }
        is_new
    }

    fn assignment(&self, id: &str) -> Option<&Rc<Assignment>> {
        self.assignments.iter().find(|it| it.id() == id)
    }

    fn saved_results(&self) -> impl Iterator<Item = &Rc<Received>> {
        let mut room = MOST_SAVED_BYTES;
        self.received.iter().filter(move |it| {
            room.checked_sub(it.submission.bytes()).inspect(|left| room = *left).is_some()
        })
    }

    /// Drops the rows of results that were cleared while they were being replayed.
    fn drop_strays(&mut self) {
        let mut kept: HashSet<_> = self.received.iter().map(Rc::as_ptr).collect();
        self.replayed.retain(|it| kept.remove(&Rc::as_ptr(&it.received)));
    }
}

impl Persistent for Results {
    type Record = SavedClass;

    fn record(&self) -> SavedClass {
        let results: Vec<_> = self.saved_results().map(|it| Received::clone(it)).collect();
        let is_used =
            |it: &&Rc<Assignment>| results.iter().any(|result| result.assignment_id == it.id());
        SavedClass {
            cleared: self.cleared,
            hides_names: self.hides_names,
            codes: self
                .assignments
                .iter()
                .filter(is_used)
                .map(|it| it.code().to_string())
                .collect(),
            results,
        }
    }

    fn restore(&mut self, record: SavedClass, _: Millis) -> bool {
        (self.cleared, self.hides_names) = (record.cleared, record.hides_names);
        self.received.retain(|it| it.time > record.cleared);
        for result in record.results {
            self.insert(result);
        }
        for code in record.codes.iter().filter_map(|code| code.parse().ok()) {
            self.learn(&code);
        }
        self.drop_strays();
        true
    }
}
