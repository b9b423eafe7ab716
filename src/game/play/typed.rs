//! Reads a step as people type it: `12`, `12-15`, `12 → 15`, `12 to 15`, `home`, `29 OFF`.

use crate::game::Refusal;
use crate::rules::{Place, Step, Turn};

/// The number shown on a movable piece: 1 to 5 along the track. `steps` are in track order.
pub fn keycap(steps: &[Step], from: Place) -> Option<u8> {
    let pieces = steps.chunk_by(|one, next| one.from == next.from);
    pieces.zip(1..).find(|(same, _)| same[0].from == from).map(|(_, number)| number)
}

/// The one legal step that the text can mean.
pub fn read_step(text: &str, turn: Turn) -> Result<Step, Refusal> {
    let typed = Typed::parse(text).ok_or(Refusal::UnreadableStep(turn))?;
    let legal = turn.steps();
    let fitting: Vec<Step> =
        legal.iter().copied().filter(|&step| typed.fits(step, &legal)).collect();
    match (&fitting[..], typed) {
        ([step], _) => Ok(*step),
        ([_, _, ..], _) => Err(Refusal::Ambiguous(fitting, turn)),
        ([], Typed::Piece(from)) => Err(Refusal::Illegal(turn.why_not(from, None), turn)),
        ([], Typed::Step(from, to)) => Err(Refusal::Illegal(turn.why_not(from, Some(to)), turn)),
        ([], Typed::Keycap(_) | Typed::Off) => Err(Refusal::NoSuchStep(turn)),
    }
}

/// The places that a text names, if it holds nothing else.
pub fn read_places(text: &str) -> Option<Vec<Place>> {
    // A joint stands between two places, and nowhere else: `-1` is not `1`.
    let text = text.to_lowercase().replace("->", ">").replace("to", ">");
    let halves: Vec<&str> = match text.split_once(['-', '–', '—', '>', '→', '➡', ',']) {
        Some((from, to)) => vec![from, to],
        None => text.split_whitespace().collect(),
    };
    let place = |word: &str| {
        Some(word.trim()).filter(|word| word.chars().all(char::is_alphanumeric))?.parse().ok()
    };
    halves.into_iter().map(place).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Typed {
    /// A place, or the number on a keycap.
    Piece(Place),
    /// The keycap emoji itself.
    Keycap(u8),
    Step(Place, Place),
    Off,
}

impl Typed {
    fn parse(text: &str) -> Option<Typed> {
        // Phones sometimes send a suggestion's whole name, which describes the step after a dot.
        let text = text.split('·').next()?.replace('\u{fe0f}', "");
        if let Some(digit) = text.trim().strip_suffix('\u{20e3}') {
            return digit.parse().ok().filter(|_| digit.len() == 1).map(Typed::Keycap);
        }
        match read_places(&text)?[..] {
            [Place::Off] => Some(Typed::Off),
            [from] => Some(Typed::Piece(from)),
            [from, to] if from != Place::Off => Some(Typed::Step(from, to)),
            _ => None,
        }
    }

    fn fits(self, step: Step, legal: &[Step]) -> bool {
        let number = keycap(legal, step.from);
        match self {
            Typed::Piece(place) => step.from == place || number.map(Place::Square) == Some(place),
            Typed::Keycap(typed) => number == Some(typed),
            Typed::Step(from, to) => step.from == from && (step.to == to || step.rests_on() == to),
            Typed::Off => step.to == Place::Off,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::RuleSet;

    fn turn(rules: RuleSet, position: &str, throw: &str) -> Turn {
        let position = rules.parse_position(position).unwrap();
        Turn::begin(rules, position, rules.parse_throw(throw).unwrap()).unwrap()
    }

    fn read(text: &str, turn: Turn) -> String {
        match read_step(text, turn) {
            Ok(step) => step.to_string(),
            Err(Refusal::Ambiguous(steps, _)) => format!("one of {}", steps.len()),
            Err(Refusal::UnreadableStep(_)) => "unreadable".into(),
            Err(_) => "refused".into(),
        }
    }

    #[test]
    fn a_step_is_read_however_it_is_spelled() {
        let turn = turn(RuleSet::Classic, "L........./.D......../........D.:D", "3");
        for text in
            ["12", "12-15", "12 → 15", "12 to 15", " 12->15 ", "12–15", "1", "1️⃣", "12→15 · x"]
        {
            assert_eq!(read(text, turn), "12-15", "{text}");
        }
        for text in ["29 OFF", "29", "off", "2"] {
            assert_eq!(read(text, turn), "29-off", "{text}");
        }
        for text in ["", "twelve", "12 15 18", "31", "0", "off 3", "12.5"] {
            assert_eq!(read(text, turn), "unreadable", "{text}");
        }
        for text in ["-1", "--1", "1-", "+1", "-12-15", "12--15", "12-15-", "12-+15", "to 1", "+1️⃣"]
        {
            assert_eq!(read(text, turn), "unreadable", "{text}");
        }
        assert_eq!(read("12-16", turn), "refused");
    }

    #[test]
    fn a_number_that_is_one_pieces_square_and_anothers_keycap_is_ambiguous() {
        let turn = turn(RuleSet::Classic, ".D......../.D......../L.........:D", "3");
        assert_eq!(read("2", turn), "one of 2");
        assert_eq!(read("2️⃣", turn), "12-15");
    }

    #[test]
    fn home_names_every_way_to_enter() {
        let start = RuleSet::Valentino.start().to_string();
        assert_eq!(read(" Home ", turn(RuleSet::Valentino, &start, "2+0")), "home-12");
        assert_eq!(read("home", turn(RuleSet::Valentino, &start, "2+1")), "one of 3");
    }

    proptest! {
        #![proptest_config(crate::seeded_cases(2000))]

        #[test]
        fn any_text_is_refused_or_is_a_legal_step(
            rules in prop::sample::select(RuleSet::ALL),
            throw in any::<prop::sample::Index>(),
            text in prop_oneof![".*", "(home|off|[0-9]{1,3})?[ →-]{0,2}(home|off|[0-9]{1,3})?"],
        ) {
            let throw = throw.get(rules.odds()).0.to_string();
            let turn = turn(rules, "D...L...../.D..L...../.....D...L:D", &throw);
            if let Ok(step) = read_step(&text, turn) {
                prop_assert!(turn.steps().contains(&step));
            }
        }
    }
}
