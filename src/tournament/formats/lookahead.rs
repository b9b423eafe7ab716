//! Whether a Swiss can still pair all of its rounds.
//!
//! Pairing each round as well as possible can leave a later one with no way to pair it. That cannot
//! happen while everyone has half of the others still to meet, so only a long Swiss needs this.

/// For each of an even number of players, a bit for each whom they may still meet.
pub(super) type Unmet = Vec<u64>;
pub(super) type Matching = Vec<[usize; 2]>;

/// Bounds a search to about a millisecond.
const MOST_STEPS: u32 = 20_000;

/// Whether so many more rounds can be paired, however each of them is (by Dirac's theorem).
pub(super) fn is_safe(unmet: &Unmet, rounds: usize) -> bool {
    rounds == 0
        || unmet.iter().all(|others| others.count_ones() as usize + 1 >= unmet.len() / 2 + rounds)
}

pub(super) fn without(unmet: &Unmet, matching: &Matching) -> Unmet {
    let mut left = unmet.clone();
    matching.iter().for_each(|&pair| toggle(&mut left, pair));
    left
}

fn toggle(unmet: &mut Unmet, [one, other]: [usize; 2]) {
    unmet[one] ^= 1 << other;
    unmet[other] ^= 1 << one;
}

/// A way to pair so many more rounds, if a short search finds one.
pub(super) fn find(unmet: &Unmet, rounds: usize) -> Option<Vec<Matching>> {
    let mut search = Search {
        unmet: unmet.clone(),
        pairs: Vec::new(),
        wanted: rounds * unmet.len() / 2,
        steps: 0,
    };
    search.extend(0).then(|| search.pairs.chunks(unmet.len() / 2).map(<[_]>::to_vec).collect())
}

struct Search {
    unmet: Unmet,
    /// Those of all the rounds, one round after another.
    pairs: Vec<[usize; 2]>,
    wanted: usize,
    steps: u32,
}

impl Search {
    /// `unpaired` has a bit for each who has no opponent yet in the present round.
    fn extend(&mut self, unpaired: u64) -> bool {
        if self.pairs.len() == self.wanted {
            return true;
        }
        self.steps += 1;
        let unpaired = if unpaired == 0 { u64::MAX >> (64 - self.unmet.len()) } else { unpaired };
        let Some(one) =
            members(unpaired).min_by_key(|&one| (self.unmet[one] & unpaired).count_ones())
        else {
            return false;
        };
        for other in members(self.unmet[one] & unpaired) {
            if self.steps > MOST_STEPS {
                break;
            }
            toggle(&mut self.unmet, [one, other]);
            self.pairs.push([one.min(other), one.max(other)]);
            if self.extend(unpaired ^ 1 << one ^ 1 << other) {
                return true;
            }
            self.pairs.pop();
            toggle(&mut self.unmet, [one, other]);
        }
        false
    }
}

fn members(set: u64) -> impl Iterator<Item = usize> {
    let shrinking = std::iter::successors(Some(set), |&left| Some(left & left.wrapping_sub(1)));
    shrinking.take_while(|&left| left != 0).map(|left| left.trailing_zeros() as usize)
}
