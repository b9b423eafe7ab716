//! Why a play is good, from the facts of the position that it leaves.

use strum::{IntoStaticStr, VariantArray};

use crate::rules::squares::{self, FIRST_ROW, WATER, blocks, paired};
use crate::rules::{Effect, Place, Play, Step, Turn};

/// Each is keyed to its sentence in the catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    Wins,
    Drowns,
    BearsOff,
    Captures,
    SwapsAhead,
    ExtraThrow,
    MakesBlock,
    MakesPair,
    ReachesSafety,
    AvoidsWater,
    LeavesWatersReach,
    KeepsBlock,
    KeepsPair,
    LeavesFirstRow,
    Escapes,
    KeepsSafety,
    KeepsFromWater,
    BringsUpLast,
    Leads,
    /// No fact sets the play apart.
    Judgement,
}

/// The throws that come often enough to worry about go this far.
const REACH: u8 = 4;

impl Reason {
    /// The most telling thing that is true of the play, and not of every other.
    pub(crate) fn of(turn: &Turn, play: &Play) -> Reason {
        Reason::setting_apart(turn, play, &turn.plays()).unwrap_or(Reason::Judgement)
    }

    /// The same beside the one play that was made instead, if a fact tells the two apart.
    pub(crate) fn over(turn: &Turn, play: &Play, made: &[Step]) -> Reason {
        let after = made.iter().fold(*turn, |turn, &step| turn.after(step)).end();
        let mut rivals = turn.plays();
        rivals.retain(|rival| rival.after() == after);
        Reason::setting_apart(turn, play, &rivals).unwrap_or(Reason::Judgement)
    }

    fn setting_apart(turn: &Turn, play: &Play, rivals: &[Play]) -> Option<Reason> {
        let rivals: Vec<Facts> = rivals.iter().map(|rival| Facts::of(turn, rival)).collect();
        let facts = Facts::of(turn, play);
        Reason::VARIANTS.iter().copied().find(|&reason| {
            facts.bear_out(reason) && rivals.iter().any(|rival| !rival.bear_out(reason))
        })
    }
}

/// One play, and the mover's pieces on the track before and after it.
struct Facts {
    steps: Vec<Step>,
    before: Shape,
    after: Shape,
    wins: bool,
}

/// Counts of one side's pieces.
struct Shape {
    pieces: u32,
    in_blocks: u32,
    in_pairs: u32,
    safe: u32,
    near_water: u32,
    in_first_row: u32,
    /// Alone, and a likely throw ahead of an opposing piece.
    exposed: u32,
}

impl Shape {
    fn of(turn: &Turn, own: u32, other: u32) -> Shape {
        let track = if turn.rules.has_home_row() { own & !FIRST_ROW } else { own };
        let safe = track & turn.rules.safe_squares();
        let threatened = (1..=REACH).fold(0, |set: u32, count| set | other << count);
        Shape {
            pieces: own,
            in_blocks: if turn.rules.has_home_row() { 0 } else { blocks(track).count_ones() },
            in_pairs: paired(track).count_ones(),
            safe: safe.count_ones(),
            near_water: (track & squares::span(WATER - REACH, WATER - 1)).count_ones(),
            in_first_row: (own & FIRST_ROW).count_ones(),
            exposed: (track & threatened & !paired(track) & !safe).count_ones(),
        }
    }
}

impl Facts {
    fn of(turn: &Turn, play: &Play) -> Facts {
        let [before, after] = [turn.position, play.after()].map(|position| {
            Shape::of(turn, position.pieces[turn.mover], position.pieces[!turn.mover])
        });
        Facts { steps: play.steps().to_vec(), before, after, wins: play.after().winner().is_some() }
    }

    fn bear_out(&self, reason: Reason) -> bool {
        let Facts { before, after, .. } = self;
        let any = |holds: &dyn Fn(&Step) -> bool| self.steps.iter().any(holds);
        let advances = |piece: Option<u8>| {
            any(&|step| Some(step.from) == piece.map(Place::Square) && !step.is_backward())
        };
        let drowns = any(&|step| step.drowns());
        match reason {
            Reason::Wins => self.wins,
            Reason::Drowns => drowns,
            Reason::BearsOff => any(&|step| step.to == Place::Off),
            Reason::Captures => any(&|step| step.effect == Effect::Capture),
            Reason::SwapsAhead => any(&|step| step.effect == Effect::Swap && !step.is_backward()),
            Reason::ExtraThrow => any(&|step| step.effect == Effect::ExtraThrow),
            Reason::MakesBlock => after.in_blocks > before.in_blocks,
            Reason::MakesPair => after.in_pairs > before.in_pairs,
            Reason::ReachesSafety => after.safe > before.safe,
            Reason::AvoidsWater => !drowns,
            Reason::LeavesWatersReach => !drowns && after.near_water < before.near_water,
            Reason::KeepsBlock => before.in_blocks > 0 && after.in_blocks >= before.in_blocks,
            Reason::KeepsPair => before.in_pairs > 0 && after.in_pairs >= before.in_pairs,
            Reason::LeavesFirstRow => after.in_first_row < before.in_first_row,
            Reason::Escapes => after.exposed < before.exposed,
            Reason::KeepsSafety => before.safe > 0 && after.safe >= before.safe,
            Reason::KeepsFromWater => after.near_water <= before.near_water,
            Reason::BringsUpLast => advances(squares::each(before.pieces).next()),
            Reason::Leads => advances(squares::each(before.pieces).last()),
            Reason::Judgement => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::RuleSet;

    #[test]
    fn what_the_play_made_does_too_is_no_reason_to_prefer_another() {
        let rules = RuleSet::Classic;
        let position = rules.parse_position("L........./D........./...D.D....:D").unwrap();
        let turn = Turn::begin(rules, position, rules.parse_throw("4").unwrap()).unwrap();
        let [last, to_safety, from_safety] = &turn.plays()[..] else { panic!("three plays") };
        assert_eq!(Reason::over(&turn, from_safety, last.steps()), Reason::LeavesWatersReach);
        assert_eq!(Reason::over(&turn, from_safety, to_safety.steps()), Reason::Leads);
    }

    #[test]
    fn the_reason_is_what_sets_the_play_apart() {
        for (position, throw, play, reason) in [
            ("L........./D..D.....D/..........:D", "2", "11-13", Reason::MakesPair),
            ("L........./DD.......D/..........:D", "2", "20-22", Reason::KeepsPair),
            ("L........./D........./...D......:D", "2", "24-26", Reason::ReachesSafety),
            ("L........./D........./....D.....:D", "2", "11-13", Reason::AvoidsWater),
            ("L........./D........./....D.....:D", "2", "25-27", Reason::Drowns),
            ("........../D.L......./D.........:D", "2", "11-13", Reason::SwapsAhead),
            ("L........./D........./.....D....:D", "4", "26-30", Reason::LeavesWatersReach),
            ("L........./D........./........D.:D", "2", "29-off", Reason::BearsOff),
            ("L........./D....D..../..........:D", "2", "11-13", Reason::BringsUpLast),
        ] {
            let rules = RuleSet::Classic;
            let (position, throw) = (rules.parse_position(position), rules.parse_throw(throw));
            let turn = Turn::begin(rules, position.unwrap(), throw.unwrap()).unwrap();
            let found = turn.plays().into_iter().find(|found| found.to_string() == play).unwrap();
            assert_eq!(Reason::of(&turn, &found), reason, "{play}");
        }
    }
}
