//! The help page, and each rule set on one page.

use super::{Button, Look, Press, Screen, grid, words};
use crate::game::Style;
use crate::rules::{RuleSet, Side};

const NUMBERING: &str = " 1  2  3  4  5  6  7  8  9 10
20 19 18 17 16 15 14 13 12 11
21 22 23 24 25 26 27 28 29 30";

const GOAL: &str =
    "Race your pieces from 1 to 30 and off the board. The first to bear them all off wins.";

const COMMANDS: [(&str, &str); 13] = [
    ("challenge", "challenge a friend, or anyone"),
    ("computer", "play me, at three levels"),
    ("throw", "throw without the buttons"),
    ("move", "move without them: `12`, `12-15`, `home`"),
    ("board", "show your board again"),
    ("resign", "give up"),
    ("hint", "rank your plays, against the computer"),
    ("review", "luck, skill and mistakes in a finished game"),
    ("leaderboard", "who leads here"),
    ("stats", "ratings, records and throws"),
    ("games", "your games, to replay or download"),
    ("settings", "auto-throw, board style, pings"),
    ("forget-me", "erase all that is stored about you"),
];

pub fn help(look: &Look, style: Style) -> Screen {
    let commands = COMMANDS.map(|(name, purpose)| format!("{} {purpose}", look.command(name)));
    let lines = [
        format!("{} is a race game from ancient Egypt, for two. {GOAL}", look.bold("Senet")),
        board(look, style),
        "On your turn press Throw, then the button of the piece to move. A forced move plays itself, \
         and Auto-throw saves you the first click. The buttons below explain each rule set; start with Classic."
            .into(),
        commands.join("\n"),
    ];
    Screen::private(lines.join("\n")).with_row(rule_buttons(Some(RuleSet::Quick)))
}

pub fn rules(look: &Look, style: Style, rules: RuleSet) -> Screen {
    let points = [("Throw.", throwing(rules))].into_iter().chain(moving(rules).iter().copied());
    let points: Vec<String> =
        points.map(|(topic, rule)| format!("{} {rule}", look.bold(topic))).collect();
    let lines = [
        format!("{} {GOAL}", look.bold(&format!("Senet: {}.", words::rules(rules)))),
        board(look, style),
        points.join("\n"),
        format!(
            "{} The winner scores 1 for each opposing piece on 21-30, and 3 for each on 1-20.",
            look.bold("Points.")
        ),
    ];
    Screen::private(lines.join("\n")).with_row(rule_buttons(Some(rules)))
}

fn rule_buttons(shown: Option<RuleSet>) -> impl Iterator<Item = Button> {
    let others = RuleSet::ALL.iter().filter(move |&&rules| Some(rules) != shown);
    others.map(|&rules| Button::quiet(words::rules(rules), Press::HowToPlay(rules)))
}

/// The numbering and the legend.
fn board(look: &Look, style: Style) -> String {
    let houses = (1..=30).filter_map(|square| {
        words::house(square)
            .map(|name| format!("{}{square} {name}", grid::house_icon(look, style, square)))
    });
    let houses = houses.collect::<Vec<String>>().join(" · ");
    if style == Style::Text {
        return format!("The track winds through three rows of ten squares. Its houses: {houses}.");
    }
    let [dark, light] = Side::BOTH
        .map(|side| format!("{} {}", grid::side_icon(look, style, side), words::side(side)));
    format!("{}\n{dark} · {light} · a numbered piece can move\n{houses}", look.table(NUMBERING))
}

fn throwing(rules: RuleSet) -> &'static str {
    match rules {
        RuleSet::Classic | RuleSet::Quick => {
            "Four sticks: count the pale sides, and none is 6. After a 1, 4 or 6, throw again."
        }
        RuleSet::ClassicDie => "One die, without its 5. After a 1, 4 or 6, throw again.",
        RuleSet::Kendall => {
            "Four sticks: count the pale sides, and none is 5. After a 1, 4 or 5, throw again."
        }
        RuleSet::ValentinoEqual => {
            "Five sticks: move one pawn by the number of pale sides. None loses the turn."
        }
        RuleSet::Valentino => {
            "Three short sticks and two long: count the pale sides, and none loses the turn. Move one pawn \
             the total, or two pawns, one by each count. Use the whole throw if you can, else the larger count."
        }
    }
}

fn moving(rules: RuleSet) -> &'static [(&'static str, &'static str)] {
    const MOVE: (&str, &str) = (
        "Move.",
        "One piece goes exactly the count, never onto your own. If none can go forward, one must go \
         backward. If none can move at all, the turn ends.",
    );
    const BLOCK: (&str, &str) =
        ("Blocks.", "Three or more in a row cannot be passed by the other side.");
    match rules {
        RuleSet::Classic | RuleSet::ClassicDie | RuleSet::Quick => &[
            MOVE,
            (
                "Swap.",
                "Landing on an opposing piece swaps the two, unless it has a neighbour of its colour or stands on 26, 28 or 29.",
            ),
            BLOCK,
            (
                "Water.",
                "27 sends a piece back to 15 or, if that is taken, to the lowest empty square.",
            ),
            (
                "Bear off.",
                "Move beyond 30, once you have no piece on 1-10. What is left of the count moves another piece.",
            ),
        ],
        RuleSet::Kendall => &[
            MOVE,
            (
                "Swap.",
                "Landing on an opposing piece swaps the two, unless it has a neighbour of its colour.",
            ),
            BLOCK,
            ("Stop on 26.", "Every piece must land there exactly before it goes on."),
            (
                "Water.",
                "27 sends a piece back to 15 or, if that is taken, to the nearest empty square below.",
            ),
            (
                "Bear off.",
                "With exactly 5 from 26, 3 from 28, 2 from 29 or 1 from 30. A piece on 28-30 has no other move.",
            ),
        ],
        RuleSet::Valentino | RuleSet::ValentinoEqual => &[
            (
                "Enter.",
                "Pawns wait at home on 1-10, and enter on 10 plus the count. They only go forward, over anything, and must move if they can.",
            ),
            (
                "Stop on 15.",
                "Every pawn must land there exactly before it goes on. Landing on 15 or 26 earns another throw.",
            ),
            (
                "Capture.",
                "Landing on an opposing pawn sends it home, unless it has a neighbour of its colour or stands on 15, 26, 28, 29 or 30.",
            ),
            ("Water.", "27 sends a pawn home."),
            ("Bear off.", "With exactly 5 from 26, 3 from 28, 2 from 29 or 1 from 30."),
        ],
    }
}
