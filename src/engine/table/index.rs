//! Numbers the positions of a table, without gaps.
//!
//! An *army* is one side's pieces. Colours do not matter, so a position is two armies and which
//! of them throws. The *major* army is the one with more pieces or, failing that, the greater set
//! of squares. Each major army has a row of cells for each size of the *minor* army, and a cell
//! is two slots: the major army throws, then the minor. Armies are ordered by their sets of
//! squares, so that every forward step leads to a later one.

use crate::rules::squares::{BOARD, FIRST_ROW, WATER, each, only};
use crate::rules::{BySide, Position, RuleSet, Side};

/// One side's pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Army {
    /// How many are not borne off; in Valentino, those that are not on `squares` are at home.
    pub size: u8,
    pub squares: u32,
}

/// The positions in which the armies have two given sizes. Play never returns to a layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layer {
    pub major: u8,
    pub minor: u8,
}

/// The minor armies of a row, in order.
#[derive(Clone, Copy)]
pub struct Minors<'a> {
    size: u8,
    /// The squares that the major army leaves them.
    free: u32,
    sets: &'a [u32],
}

impl Minors<'_> {
    pub fn len(self) -> usize {
        self.sets.len()
    }

    #[inline(always)]
    pub fn get(self, column: usize) -> Army {
        self.army(self.sets[column])
    }

    /// How many pass a test that holds for the first few and for none after.
    pub fn count_while(self, test: impl Fn(Army) -> bool) -> usize {
        self.sets.partition_point(|&set| test(self.army(set)))
    }

    #[inline(always)]
    fn army(self, set: u32) -> Army {
        Army { size: self.size, squares: spread(set, self.free) }
    }
}

const SIZES: usize = Position::MOST_PIECES as usize + 1;

/// The numbering of all positions with at most some number of pieces a side.
pub struct Index {
    pub rules: RuleSet,
    /// By size, the armies' sets in order, closed up so that bit `n` is the track's `n`th square.
    sets: Vec<Vec<u32>>,
    /// By size and a set's high half: how many sets have a lesser one, and where in `low` to go on.
    high: Vec<(u32, u32)>,
    /// By the pieces left for the low half, and that half: how many such halves are lesser.
    low: Vec<u32>,
    /// By the major army's place and size, then the minor army's size: the row's first slot.
    rows: Vec<u32>,
    /// In an order in which play only ever leads to an earlier one.
    layers: Vec<Layer>,
    slots: usize,
    /// Whether the processor has an instruction for [`close_up`].
    #[cfg(target_arch = "x86_64")]
    has_bmi2: bool,
}

/// The squares that tell positions apart.
#[inline(always)]
fn track(rules: RuleSet) -> u32 {
    let home = if rules.has_home_row() { FIRST_ROW } else { 0 };
    BOARD & !only(WATER) & !home
}

/// How many bits the low and the high half of a closed-up set have.
#[inline(always)]
fn halves(rules: RuleSet) -> (u32, u32) {
    let bits = track(rules).count_ones();
    (bits / 2, bits - bits / 2)
}

#[inline(always)]
fn row_key(row: usize, major: usize, minor: usize) -> usize {
    (row * SIZES + major) * SIZES + minor
}

impl Index {
    /// The most pieces a side that a table can have. Five in Classic would take 34 GB.
    pub fn most_pieces(rules: RuleSet) -> u8 {
        rules.pieces().min(if rules.has_home_row() { 5 } else { 4 })
    }

    pub fn new(rules: RuleSet, pieces: u8) -> Index {
        let mut index = Index {
            rules,
            sets: Vec::new(),
            high: Vec::new(),
            low: Vec::new(),
            rows: Vec::new(),
            layers: Vec::new(),
            slots: 0,
            #[cfg(target_arch = "x86_64")]
            has_bmi2: std::arch::is_x86_feature_detected!("bmi2"),
        };
        index.number_armies(pieces.into());
        index.rows = vec![0; row_key(index.sets[usize::from(pieces)].len(), 0, 0)];
        for major in 1..=pieces {
            for minor in 1..=major {
                let layer = Layer { major, minor };
                for row in 0..index.rows(layer) {
                    index.rows[row_key(row, major.into(), minor.into())] = index.slots as u32;
                    index.slots += 2 * index.row(layer, row).1.len();
                }
                index.layers.push(layer);
            }
        }
        index
    }

    fn number_armies(&mut self, pieces: u32) {
        let (low_bits, high_bits) = halves(self.rules);
        let mut low_halves: Vec<Vec<u32>> = Vec::new();
        self.low = vec![0; (pieces as usize + 1) << low_bits];
        self.high = vec![(0, 0); (pieces as usize + 1) << high_bits];
        for size in 0..=pieces {
            let fewest = if self.rules.has_home_row() { 0 } else { size };
            let fits = |half: &u32| (fewest..=size).contains(&half.count_ones());
            low_halves.push((0..1 << low_bits).filter(fits).collect());
            for (place, half) in (0..).zip(&low_halves[size as usize]) {
                self.low[(size << low_bits | half) as usize] = place;
            }
            let mut sets = Vec::new();
            for half in (0..1u32 << high_bits).filter(|half| half.count_ones() <= size) {
                let left = size - half.count_ones();
                self.high[(size << high_bits | half) as usize] =
                    (sets.len() as u32, left << low_bits);
                sets.extend(low_halves[left as usize].iter().map(|low| half << low_bits | low));
            }
            self.sets.push(sets);
        }
    }

    pub fn pieces(&self) -> u8 {
        self.sets.len() as u8 - 1
    }

    pub fn layers(&self) -> &[Layer] {
        &self.layers
    }

    pub fn slots(&self) -> usize {
        self.slots
    }

    /// Fewer than the slots in Valentino, where equal armies at home fill both slots of a cell.
    pub fn positions(&self) -> usize {
        let twins = if self.rules.has_home_row() { self.pieces() } else { 0 };
        self.slots - usize::from(twins)
    }

    pub fn reaches(&self, position: Position) -> bool {
        position.pieces.0.iter().all(|set| (1..=self.pieces().into()).contains(&set.count_ones()))
    }

    pub fn rows(&self, layer: Layer) -> usize {
        self.sets[usize::from(layer.major)].len()
    }

    pub fn first_slot(&self, layer: Layer, row: usize) -> usize {
        self.rows[row_key(row, layer.major.into(), layer.minor.into())] as usize
    }

    /// A row's major army, and the minor armies of its cells.
    pub fn row(&self, layer: Layer, row: usize) -> (Army, Minors<'_>) {
        let squares = spread(self.sets[usize::from(layer.major)][row], track(self.rules));
        let major = Army { size: layer.major, squares };
        let free = track(self.rules) & !squares;
        let sets = &self.sets[usize::from(layer.minor)];
        let sets = &sets[..sets.partition_point(|set| set >> free.count_ones() == 0)];
        let minors = Minors { size: layer.minor, free, sets };
        (major, Minors { sets: &sets[..minors.count_while(|minor| minor <= major)], ..minors })
    }

    /// The position in a slot, with the thrower as Dark.
    pub fn position_in(&self, slot: usize) -> Position {
        let layer =
            self.layers[self.layers.partition_point(|&at| self.first_slot(at, 0) <= slot) - 1];
        let (rows, _) = self.rows.as_chunks::<{ SIZES * SIZES }>();
        let key = row_key(0, layer.major.into(), layer.minor.into());
        let row =
            rows[..self.rows(layer)].partition_point(|firsts| firsts[key] as usize <= slot) - 1;
        let (major, minors) = self.row(layer, row);
        let minor = minors.get((slot - self.first_slot(layer, row)) / 2);
        let (dark, light) = if slot.is_multiple_of(2) { (major, minor) } else { (minor, major) };
        Index::position(self.rules, dark, light)
    }

    /// The position in which Dark is to throw.
    #[inline(always)]
    pub fn position(rules: RuleSet, dark: Army, light: Army) -> Position {
        let pieces = BySide([dark.squares, light.squares]);
        let mut position = rules.position(pieces, Some(Side::Dark));
        if rules.has_home_row() {
            for (side, army) in [(Side::Dark, dark), (Side::Light, light)] {
                position.set_home(side, army.size - army.squares.count_ones() as u8);
            }
        }
        position
    }

    /// The slot of a position within reach, with `thrower` to throw. `rules` are the index's own:
    /// where the caller has them as a constant, so are the masks.
    #[inline(always)]
    pub fn slot(&self, rules: RuleSet, position: Position, thrower: Side) -> usize {
        let track = track(rules);
        let key = |set: u32| u64::from(set.count_ones()) << 32 | u64::from(set & track);
        let (dark, light) = (key(position.pieces[Side::Dark]), key(position.pieces[Side::Light]));
        let (major, minor) = (dark.max(light), dark.min(light));
        let minor_throws = (dark < light) == (thrower == Side::Dark);
        let (major_size, minor_size) = ((major >> 32) as usize, (minor >> 32) as usize);
        let row = self.place(rules, major_size, major as u32, track);
        let column = self.place(rules, minor_size, minor as u32, track & !major as u32);
        let first = self.rows[row_key(row, major_size, minor_size)] as usize;
        first + 2 * column + usize::from(minor_throws)
    }

    /// An army's place among those of its size that keep to the squares `among`.
    #[inline(always)]
    fn place(&self, rules: RuleSet, size: usize, squares: u32, among: u32) -> usize {
        let (low_bits, high_bits) = halves(rules);
        let set = self.close_up(squares, among);
        let (before, low) = self.high[size << high_bits | (set >> low_bits) as usize];
        (before + self.low[(low | set & ((1 << low_bits) - 1)) as usize]) as usize
    }

    #[inline(always)]
    fn close_up(&self, set: u32, among: u32) -> u32 {
        #[cfg(target_arch = "x86_64")]
        if self.has_bmi2 {
            // SAFETY: the instruction needs only BMI2, which `new` found the processor to have.
            #[allow(unsafe_code)]
            return unsafe { std::arch::x86_64::_pext_u32(set, among) };
        }
        close_up(set, among)
    }
}

/// Closes the gaps of `among`: bit `n` of the result tells whether `set`, a subset of it, has its
/// `n`th member.
#[inline(always)]
fn close_up(set: u32, among: u32) -> u32 {
    each(set).fold(0, |closed, square| closed | 1 << (among & (only(square) - 1)).count_ones())
}

/// Undoes [`close_up`].
#[inline(always)]
fn spread(mut set: u32, among: u32) -> u32 {
    let lowest = among.trailing_zeros();
    set <<= lowest;
    for gap in each(!among >> lowest << lowest) {
        let below = only(gap) - 1;
        set = set & below | (set & !below) << 1;
    }
    set
}
