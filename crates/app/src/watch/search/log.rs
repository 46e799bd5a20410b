//! The events of a search, kept so that any moment can be shown at once.
//!
//! Events lie in chunks, each with the board before its first event. A jump replays at most one chunk, and the oldest
//! chunk can be dropped without harm to the rest.

use std::collections::VecDeque;

use shima_core::Position;
use shima_jobs::job::search::{Event, Events, Packed};

use super::trail::{Counts, Trail};
use super::tree::Tree;

/// The events in a chunk. Replaying them takes a small part of a frame.
const CHUNK: usize = 16_384;

struct Chunk {
    before: Trail,
    events: Vec<Event>,
    lists: Vec<u32>,
    /// Where each event's list starts.
    starts: Vec<u32>,
}

impl Chunk {
    fn start(&self) -> u64 {
        self.before.counts.events
    }

    fn bytes(&self) -> usize {
        let words = self.lists.capacity() + self.starts.capacity();
        self.before.bytes() + size_of::<Event>() * self.events.capacity() + size_of::<u32>() * words
    }
}

/// A search so far. Moment `n` is the one after `n` events.
pub struct Log {
    chunks: VecDeque<Chunk>,
    /// The board after the latest event.
    head: Trail,
    tree: Tree,
    /// The search as it stood at the latest solution.
    solution: Option<Trail>,
    /// The moment of each clause that is kept.
    clauses: VecDeque<u64>,
}

impl Log {
    pub fn new(from: Position) -> Self {
        Self {
            chunks: VecDeque::new(),
            head: Trail::new(from),
            tree: Tree::new(),
            solution: None,
            clauses: VecDeque::new(),
        }
    }

    pub fn append(&mut self, batch: &Events) {
        let mut lists = &batch.lists[..];
        for &event in &batch.events {
            if self.chunks.back().is_none_or(|chunk| chunk.events.len() == CHUNK) {
                self.chunks.back_mut().into_iter().for_each(|full| full.lists.shrink_to_fit());
                let (events, starts) = (Vec::with_capacity(CHUNK), Vec::with_capacity(CHUNK));
                self.chunks.push_back(Chunk { before: self.head.clone(), events, lists: Vec::new(), starts });
            }
            let (list, rest) = lists.split_at(event.list_length().min(lists.len()));
            lists = rest;
            if let Some(chunk) = self.chunks.back_mut() {
                chunk.events.push(event);
                chunk.starts.push(chunk.lists.len() as u32);
                chunk.lists.extend_from_slice(list);
            }
            self.head.apply(event);
            match event {
                Event::Solution => self.solution = Some(self.head.clone()),
                Event::Learn(_) => self.clauses.push_back(self.last()),
                _ => {}
            }
            self.tree.apply(event, self.head.counts.events);
        }
    }

    /// The earliest moment that is still kept, which is also the number of events dropped.
    pub fn first(&self) -> u64 {
        self.chunks.front().map_or(0, Chunk::start)
    }

    /// The latest moment.
    pub fn last(&self) -> u64 {
        self.head.counts.events
    }

    /// The counts after the latest event.
    pub fn totals(&self) -> Counts {
        self.head.counts
    }

    /// The clauses that came before a moment and are kept, the latest first, each as its number and its moment.
    pub fn clauses_before(&self, moment: u64) -> impl Iterator<Item = (u64, u64)> + '_ {
        let dropped = self.head.counts.learnt - self.clauses.len() as u64;
        let indexes = (0..self.clauses.partition_point(|&own| own < moment)).rev();
        indexes.map(move |index| (dropped + index as u64 + 1, self.clauses[index]))
    }

    /// The search as it stood at the latest solution.
    pub fn solution(&self) -> Option<&Trail> {
        self.solution.as_ref()
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// The event that led to a moment.
    pub fn event(&self, moment: u64) -> Option<Event> {
        let (chunk, offset) = self.locate(moment.checked_sub(1)?)?;
        chunk.events.get(offset).copied()
    }

    /// The list that the event before a moment carries.
    pub fn list(&self, moment: u64) -> &[u32] {
        let list = || {
            let (chunk, offset) = self.locate(moment.checked_sub(1)?)?;
            chunk.lists.get(*chunk.starts.get(offset)? as usize..)?.get(..chunk.events[offset].list_length())
        };
        list().unwrap_or_default()
    }

    /// The claims of the reason or the clause of the event before a moment.
    pub fn claims(&self, moment: u64) -> impl ExactSizeIterator<Item = Packed> + Clone + '_ {
        let has_claims = !matches!(self.event(moment), Some(Event::Candidates(_)));
        if has_claims { self.list(moment) } else { &[] }.iter().map(|&code| Packed(code))
    }

    /// The board at a moment, or at the nearest one that is kept.
    pub fn trail(&self, moment: u64) -> Trail {
        match self.locate(moment.max(self.first())).filter(|_| moment < self.last()) {
            Some((chunk, offset)) => {
                let mut trail = chunk.before.clone();
                chunk.events[..offset].iter().for_each(|&event| trail.apply(event));
                trail
            }
            None => self.head.clone(),
        }
    }

    /// Brings a board of this search to a moment, by the shorter way.
    pub fn wind(&self, trail: &mut Trail, moment: u64) {
        let (from, to) = (trail.counts.events, moment.min(self.last()));
        if from >= self.first() && from <= to && to - from < to % CHUNK as u64 + 1 {
            (from + 1..=to).filter_map(|moment| self.event(moment)).for_each(|event| trail.apply(event));
        } else {
            *trail = self.trail(to);
        }
    }

    /// Drops the oldest events until the rest fit in `limit` bytes, but never the moment `keep`. Returns whether they
    /// fit.
    pub fn trim(&mut self, limit: usize, keep: u64) -> bool {
        while self.bytes() > limit {
            if self.chunks.get(1).is_none_or(|second| second.start() >= keep) {
                return false;
            }
            self.chunks.pop_front();
            let first = self.first();
            self.tree.drop_before(first);
            self.clauses.drain(..self.clauses.partition_point(|&moment| moment <= first));
        }
        true
    }

    fn bytes(&self) -> usize {
        self.chunks.iter().map(Chunk::bytes).sum::<usize>() + self.tree.bytes()
    }

    /// The chunk that holds the event of this number, counted from 0, and its place there.
    fn locate(&self, event: u64) -> Option<(&Chunk, usize)> {
        let offset = usize::try_from(event.checked_sub(self.first())?).ok()?;
        Some((self.chunks.get(offset / CHUNK)?, offset % CHUNK))
    }
}
