//! The events of a search, kept so that any moment can be shown at once.
//!
//! Events lie in chunks, each with the board before its first event. A jump replays at most one chunk, and the oldest
//! chunk can be dropped without harm to the rest.

use std::collections::VecDeque;

use shima_core::Position;
use shima_jobs::job::search::{Event, Events};

use super::trail::Trail;
use super::tree::Tree;

/// The events in a chunk. Replaying them takes a small part of a frame.
const CHUNK: usize = 16_384;

struct Chunk {
    before: Trail,
    events: Vec<Event>,
    lists: Vec<u32>,
}

impl Chunk {
    fn start(&self) -> u64 {
        self.before.counts.events
    }

    fn bytes(&self) -> usize {
        self.before.bytes() + size_of::<Event>() * self.events.capacity() + size_of::<u32>() * self.lists.capacity()
    }
}

/// A search so far. Moment `n` is the one after `n` events.
pub struct Log {
    chunks: VecDeque<Chunk>,
    /// The board after the latest event.
    head: Trail,
    tree: Tree,
    solution: Option<Position>,
}

impl Log {
    pub fn new(from: Position) -> Self {
        Self { chunks: VecDeque::new(), head: Trail::new(from), tree: Tree::new(), solution: None }
    }

    pub fn append(&mut self, batch: &Events) {
        let mut lists = &batch.lists[..];
        for &event in &batch.events {
            if self.chunks.back().is_none_or(|chunk| chunk.events.len() == CHUNK) {
                let before = self.head.clone();
                self.chunks.push_back(Chunk { before, events: Vec::with_capacity(CHUNK), lists: Vec::new() });
            }
            let (list, rest) = lists.split_at(list_length(event).min(lists.len()));
            lists = rest;
            if let Some(chunk) = self.chunks.back_mut() {
                chunk.events.push(event);
                chunk.lists.extend_from_slice(list);
            }
            self.head.apply(event);
            if event == Event::Solution {
                self.solution = Some(self.head.position.clone());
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

    /// The latest solution found.
    pub fn solution(&self) -> Option<&Position> {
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
            let length = list_length(*chunk.events.get(offset)?);
            let start: usize = chunk.events[..offset].iter().map(|&event| list_length(event)).sum();
            chunk.lists.get(start..start + length)
        };
        list().unwrap_or_default()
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
            self.tree.drop_before(self.first());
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

fn list_length(event: Event) -> usize {
    match event {
        Event::Candidates(length) | Event::Conflict(length) => length as usize,
        _ => 0,
    }
}
