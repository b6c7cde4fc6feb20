//! A strip that a pupil fills in, from heap 0 on.

use super::strip::{Remainder, Strip};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    strip: Strip,
    /// Each heap's right answer, after its first wrong one if there was any.
    answers: Vec<u32>,
    /// The heaps whose first answer was wrong.
    missed: Vec<u32>,
    filled: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Feedback {
    pub heap: u32,
    pub answer: u32,
    pub verdict: Verdict,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    /// A move leads to that value, so the mex excludes it.
    Reached(Remainder),
    /// No move leads to that value, but neither does one lead to some smaller value.
    NotLeast,
}

impl Sheet {
    pub fn new(strip: Strip, answers: &[u32]) -> Self {
        let mut sheet = Self { strip, answers: Vec::new(), missed: Vec::new(), filled: 0 };
        answers.iter().for_each(|&answer| _ = sheet.enter(answer));
        sheet
    }

    pub fn strip(&self) -> &Strip {
        &self.strip
    }

    pub fn answers(&self) -> &[u32] {
        &self.answers
    }

    pub fn missed(&self) -> &[u32] {
        &self.missed
    }

    /// The values that have been found.
    pub fn found(&self) -> &[u32] {
        &self.strip.values()[..self.filled as usize]
    }

    /// The heap that is asked for, until the strip is full.
    pub fn blank(&self) -> Option<u32> {
        self.solution().map(|_| self.filled)
    }

    pub fn solution(&self) -> Option<u32> {
        self.strip.values().get(self.filled as usize).copied()
    }

    pub fn right_at_once(&self) -> usize {
        self.filled as usize - self.missed.iter().filter(|&&it| it < self.filled).count()
    }

    /// None once the strip is full.
    pub fn answer(&mut self, answer: u32) -> Option<Feedback> {
        let heap = self.filled;
        let verdict = match self.enter(answer)? {
            true => Verdict::Right,
            false => {
                let mut remainders = self.strip.remainders(heap).into_iter();
                let reached = remainders.find(|it| it.value == answer);
                reached.map_or(Verdict::NotLeast, Verdict::Reached)
            }
        };
        Some(Feedback { heap, answer, verdict })
    }

    /// Says whether the answer is right.
    fn enter(&mut self, answer: u32) -> Option<bool> {
        let is_right = self.solution()? == answer;
        if is_right {
            self.answers.push(answer);
            self.filled += 1;
        } else if self.missed.last() != Some(&self.filled) {
            self.answers.push(answer);
            self.missed.push(self.filled);
        }
        Some(is_right)
    }
}
