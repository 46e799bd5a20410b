//! One sort for every type and key. Each use of the standard ones would add a copy to the page's download.

use crate::Cell;

/// A stable sort.
pub fn by_key<T>(items: &mut [T], key: impl Fn(&T) -> usize) {
    if items.len() < 2 {
        return;
    }
    let mut order: Vec<[usize; 2]> = items.iter().enumerate().map(|(at, item)| [key(item), at]).collect();
    order.sort_unstable();
    for to in 0..items.len() {
        // An item that began before `to` has been swapped away since, to the place noted there.
        let mut from = order[to][1];
        while from < to {
            from = order[from][1];
        }
        order[to][1] = from;
        items.swap(to, from);
    }
}

/// Sorts cells of a board into reading order.
pub fn cells(cells: &mut [Cell]) {
    by_key(cells, |cell| cell.row * crate::MAX_SIDE + cell.col);
}

#[cfg(test)]
mod tests {
    use crate::testing::Rng;

    #[test]
    fn it_agrees_with_the_standard_stable_sort() {
        let mut rng = Rng::new(1);
        for length in 0..100 {
            let mut ours: Vec<_> = (0..length).map(|at| (rng.below(10), at)).collect();
            let mut standard = ours.clone();
            super::by_key(&mut ours, |item| item.0);
            standard.sort_by_key(|item| item.0);
            assert_eq!(ours, standard);
        }
    }
}
