//! Each rule set, a topic to a page.

use crate::game::ladder;
use crate::language::say;
use crate::rules::{Fall, RuleSet, Side};
use crate::view::board::grid::{self, Grid};
use crate::view::board::sticks;
use crate::view::screen::words;
use crate::view::{Button, Press, Reader, Screen};

const TOPICS: [&str; 6] = ["goal", "throw", "move", "attack", "water", "off"];

/// Narrow enough never to wrap.
const NUMBERING: &str = " 1 → → → → 10\n20 ← ← ← ← 11\n21 → → → → 30";
const BLOCK: &str = "........../.D..D.LLL./D.........:D";
const PAIR: &str = "........../.....D.LL./D.L.......:D";
const NEAR_THE_END: &str = "........../.......L../..L.D...D.:D";

/// Counts from 0.
pub fn page(reader: Reader<'_>, rules: RuleSet, page: u32) -> Screen {
    let pages = TOPICS.len() as u32;
    let page = page.min(pages - 1);
    let topic = TOPICS[page as usize];
    let heading = [Some(words::rules(reader, rules)), Some(reader.keyed("topic", topic))];
    let mut lines = vec![reader.bold(&words::dotted(heading))];
    lines.push(match topic {
        "goal" => say!(reader, "rules-goal", pieces = rules.pieces()),
        topic => reader.keyed("rules", &format!("{}-{topic}", rules.key())),
    });
    lines.extend(illustration(reader, rules, topic));
    lines.push(reader.small(&words::page_of(reader, page, pages)));
    Screen::private(lines.join("\n"))
        .with_row(Button::steady_paging(reader.language, page, pages, |page| {
            Press::RulesPage(rules, page)
        }))
        .with_row([
            Button::quiet(say!(reader, "button-learn"), Press::Learn(Some(rules))),
            Button::quiet(say!(reader, "button-other-rules"), Press::RuleSets),
        ])
}

fn illustration(reader: Reader<'_>, rules: RuleSet, topic: &str) -> Vec<String> {
    let board = |position: &str| {
        let position = rules.parse_position(position).expect("three pieces a side suit any rules");
        Grid::of(rules, position).draw(reader)
    };
    let them = grid::side_icon(reader, Side::Light);
    match topic {
        "goal" => {
            let mut lines =
                vec![Grid::of(rules, rules.start()).draw(reader), say!(reader, "rules-track")];
            let squares_show_numbers = reader.is_terminal() || reader.tile("empty-1").is_some();
            if !squares_show_numbers && !reader.wants_words() {
                lines.push(reader.columns(NUMBERING));
            }
            lines
        }
        "throw" => vec![sticks::fallen(reader, rules, Fall(0b1101 % rules.falls()))],
        "move" if rules.has_home_row() => vec![Grid::of(rules, rules.start()).draw(reader)],
        "move" => vec![board(BLOCK), say!(reader, "rules-block-example", them = them)],
        "attack" => vec![board(PAIR), say!(reader, "rules-attack-example", them = them)],
        "water" => {
            let legend = words::HOUSES.map(|square| grid::house_legend(reader, square));
            [board(NEAR_THE_END)].into_iter().chain(legend).collect()
        }
        _ => vec![say!(reader, "rules-points")],
    }
}

/// `leads_to` gives each one's button.
pub fn rule_sets(reader: Reader<'_>, leads_to: fn(RuleSet) -> Press) -> Screen {
    let mut lines = vec![say!(reader, "rules-choose")];
    lines.extend(ladder::rule_sets().map(|rules| words::rules_with_length(reader, rules)));
    let button = |rules: RuleSet| Button::quiet(words::rules(reader, rules), leads_to(rules));
    Screen::private(lines.join("\n")).with_row(ladder::rule_sets().map(button))
}
