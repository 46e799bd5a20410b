//! Sets that merge as the search goes down and part again as it comes back.

/// A merge, to be undone in the reverse order of merging.
#[derive(Clone, Copy)]
pub(crate) struct Merge {
    /// The set that lost its name, and the one that kept it.
    pub small: usize,
    pub large: usize,
}

#[derive(Clone, Copy)]
struct Member {
    set: u32,
    /// The set's next member, in a circle.
    next: u32,
    /// At the member that names a set, its size.
    size: u32,
}

/// Each set is named by one of its members. A merge renames the smaller set, so finding a member's set is one look.
pub(crate) struct Partition(Vec<Member>);

impl Partition {
    /// Each of `0..len` in a set of its own.
    pub fn new(len: usize) -> Self {
        Self((0..len as u32).map(|member| Member { set: member, next: member, size: 1 }).collect())
    }

    /// Puts `others` in `anchor`'s set for good, without listing them, and makes it the larger in any merge.
    pub fn anchor(&mut self, anchor: usize, others: impl IntoIterator<Item = usize>) {
        self.0[anchor].size = u32::MAX / 2;
        others.into_iter().for_each(|other| self.0[other].set = anchor as u32);
    }

    #[inline]
    pub fn set_of(&self, member: usize) -> usize {
        self.0[member].set as usize
    }

    #[inline]
    pub fn size(&self, set: usize) -> usize {
        self.0[set].size as usize
    }

    #[inline]
    pub fn members(&self, set: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(set), move |&member| Some(self.0[member].next as usize).filter(|&next| next != set))
    }

    /// The merge that would put two members in one set, unless they are in one.
    #[inline]
    pub fn plan(&self, one: usize, other: usize) -> Option<Merge> {
        let (one, other) = (self.set_of(one), self.set_of(other));
        let (small, large) = if self.size(one) <= self.size(other) { (one, other) } else { (other, one) };
        (small != large).then_some(Merge { small, large })
    }

    #[inline]
    pub fn merge(&mut self, merge @ Merge { small, large }: Merge) {
        self.rename(small, large);
        self.splice(merge);
        self.0[large].size += self.0[small].size;
    }

    #[inline]
    pub fn part(&mut self, merge @ Merge { small, large }: Merge) {
        self.0[large].size -= self.0[small].size;
        self.splice(merge);
        self.rename(small, small);
    }

    /// Joins two circles into one, or parts them again.
    #[inline]
    fn splice(&mut self, Merge { small, large }: Merge) {
        let next = self.0[small].next;
        self.0[small].next = std::mem::replace(&mut self.0[large].next, next);
    }

    #[inline]
    fn rename(&mut self, first: usize, set: usize) {
        let mut member = first;
        loop {
            self.0[member].set = set as u32;
            member = self.0[member].next as usize;
            if member == first {
                break;
            }
        }
    }
}
