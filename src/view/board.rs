//! A game's one live message: the challenge, then the board, then the result.

use super::grid::{self, Grid};
use super::screen::fits;
use super::tale::{self, Teller};
use super::{BoardPress, Button, Choice, Emphasis, Look, Press, Screen, Shown, challenge, words};
use crate::game::{
    Action, Cause, ChannelId, Ending, Event, Game, Happening, Phase, Reminder, Seat, Snapshot,
    Stakes, State, Style, UserId, keycap,
};
use crate::rules::{Position, Side, Step, Turn};

/// As many as a phone shows below the board.
const MOST_LINES_TOLD: usize = 10;
/// With room for fewer, tiles give way to Unicode, which is shorter.
const FEWEST_LINES_TOLD: usize = 3;

/// The game as it stands, in the style of the player who must act.
pub fn current(look: &Look, game: &Game) -> Screen {
    in_style(look, game, style_for(game), None)
}

/// The game as it stands, for someone who asked to see it.
pub fn for_reader(look: &Look, game: &Game, reader: Style) -> Screen {
    in_style(look, game, if reader == Style::Text { reader } else { style_for(game) }, None)
}

/// The board, to be posted anew with a ping for the player who must act.
pub fn reminder(look: &Look, game: &Game, reminder: Reminder) -> Screen {
    Screen {
        pings: pings(game, game.to_act()),
        ..in_style(look, game, style_for(game), Some(reminder))
    }
}

/// The last board of a game that ended with nobody present, with a ping for both.
pub fn announcement(look: &Look, game: &Game) -> Screen {
    Screen { pings: pings(game, Seat::BOTH), ..current(look, game) }
}

/// What stays in the channel when the game goes to its thread: who plays, and then the result.
pub fn thread_note(look: &Look, game: &Game, thread: ChannelId) -> Screen {
    if game.ending().is_none() {
        return challenge::moved_to_thread(look, game, thread);
    }
    let last = current(look, game).text;
    Screen::public(format!("{} · <#{thread}>", last.lines().next().unwrap_or_default()))
}

pub(super) fn pings(game: &Game, seats: impl IntoIterator<Item = Seat>) -> Vec<UserId> {
    let willing =
        seats.into_iter().map(|seat| &game.seats[seat]).filter(|who| who.settings().pings);
    willing.filter_map(|who| who.person()?.user).collect()
}

fn style_for(game: &Game) -> Style {
    game.to_act().map_or_else(|| style_for_both(game), |seat| game.seats[seat].settings().style)
}

/// The plainer of the two players' styles, which both can read.
fn style_for_both(game: &Game) -> Style {
    let wanted = |style: &Style| game.seats.0.iter().any(|who| who.settings().style == *style);
    [Style::Text, Style::Unicode].into_iter().find(wanted).unwrap_or(Style::Tiles)
}

fn in_style(look: &Look, game: &Game, style: Style, reminder: Option<Reminder>) -> Screen {
    let screen = match &game.state {
        State::Open => challenge::offer(look, game),
        State::Closed(closing) => challenge::closed(look, game, *closing),
        State::Playing(snapshot) => {
            let text =
                fitted(style, |style| playing(Teller { look, style, game }, snapshot, reminder));
            with_controls(Screen::public(text), look, style, game, snapshot)
        }
        State::Finished(snapshot, ending) => {
            let text = fitted(style_for_both(game), |style| {
                finished(Teller { look, style, game }, snapshot, ending)
            });
            let review = ending.winner.map(|_| Button::quiet("Review", Press::Review(game.id)));
            Screen::public(text).with_row(
                [Button::new("Rematch", Press::Rematch(game.id), Emphasis::Main)]
                    .into_iter()
                    .chain(review)
                    .chain([Button::quiet("Replay", Press::Replay(game.id, 0)), how_to_play(game)]),
            )
        }
    };
    Screen { shows: Some(Shown { game: game.id, version: game.version }), ..screen }
}

pub(super) fn how_to_play(game: &Game) -> Button {
    Button::quiet("How to play", Press::HowToPlay(game.terms.rules))
}

/// A board's fixed lines, and the lines that tell what happened.
type Draft = (Vec<String>, Vec<tale::Line>);

fn fitted(style: Style, draft: impl Fn(Style) -> Draft) -> String {
    let longest_fitting = |style: Style, fewest: usize| {
        let (fixed, tale) = draft(style);
        let text = |most: usize| [fixed.clone(), tale::shortened(&tale, most)].concat().join("\n");
        (fewest..=MOST_LINES_TOLD).rev().map(text).find(|text| fits(text))
    };
    let shorter = if style == Style::Tiles { Style::Unicode } else { style };
    longest_fitting(style, FEWEST_LINES_TOLD)
        .or_else(|| longest_fitting(shorter, 0))
        .unwrap_or_default()
}

fn since(events: &[Event], first: u32) -> &[Event] {
    &events[events.partition_point(|event| event.number < first)..]
}

fn draw(teller: &Teller<'_>, position: Position, offered: &[Step], told: &[Event]) -> String {
    let moved = Event::by_throw(told).filter(|throw| throw[0].step().is_some()).last();
    let last: Vec<Step> = moved.unwrap_or_default().iter().filter_map(Event::step).collect();
    Grid { rules: teller.game.terms.rules, position, offered, last: &last }
        .draw(teller.look, teller.style)
}

fn playing(teller: Teller<'_>, snapshot: &Snapshot, reminder: Option<Reminder>) -> Draft {
    let Teller { look, style, game } = teller;
    let seat = game.to_act().unwrap_or(Seat::Challenger);
    let rules = game.terms.rules;
    let told = since(&game.recent, snapshot.told_from[seat]);
    let who = format!(
        "{} {}",
        grid::side_icon(look, style, snapshot.side_of(seat)),
        look.mention(&game.seats[seat])
    );
    let mut lines: Vec<String> = match snapshot.phase {
        Phase::Throw(position) => {
            let again = told.last().is_some_and(|last| last.seat == seat && last.step().is_some());
            vec![
                format!("{who} to throw{}", if again { " again" } else { "" }),
                draw(&teller, position, &[], told),
            ]
        }
        Phase::Move(fall, turn) => {
            let rest = turn.moved.map_or(String::new(), |_| format!(", {} left", turn.left));
            let mut sticks = grid::sticks(look, style, rules, fall);
            if turn.again {
                sticks += " · another throw follows";
            }
            if turn.steps().iter().any(|step| step.is_backward()) {
                sticks += " · no forward move";
            } else if turn.is_narrowed() {
                sticks += " · the whole throw must be used";
            }
            let header = format!("{who} to move · threw {}{rest}", rules.throw(fall));
            vec![header, draw(&teller, turn.position, &turn.steps(), told), sticks]
        }
    };
    if let (Style::Text, Some(turn)) = (style, snapshot.turn()) {
        let steps = turn.steps().into_iter().map(|step| described(step, &turn, style, ", "));
        lines.push(format!("You can play: {}.", steps.collect::<Vec<String>>().join("; ")));
    }
    lines.push(status(&teller, snapshot.dark, snapshot.position()));
    lines.extend(match_score(&teller, snapshot));
    lines.extend(notes(&teller, snapshot, reminder));
    (lines, teller.lines(told))
}

fn status(teller: &Teller<'_>, dark: Seat, position: Position) -> String {
    let Teller { look, style, game } = *teller;
    let [dark, light] = [(dark, Side::Dark), (!dark, Side::Light)].map(|(seat, side)| {
        let (icon, name) = (grid::side_icon(look, style, side), look.name(&game.seats[seat]));
        format!("{icon} {name} {} off", position.borne_off(side))
    });
    format!("{dark} · {light} · {} · game {}", words::rules(game.terms.rules), game.id)
}

fn match_score(teller: &Teller<'_>, snapshot: &Snapshot) -> Option<String> {
    let game = teller.game;
    let [one, other] = Seat::BOTH
        .map(|seat| format!("{} {}", teller.look.name(&game.seats[seat]), game.points(seat)));
    game.terms
        .points
        .map(|points| format!("Round {} of a match to {points}: {one}, {other}", snapshot.round))
}

/// The clock, and whatever else the players should know, on one line.
fn notes(teller: &Teller<'_>, snapshot: &Snapshot, reminder: Option<Reminder>) -> Option<String> {
    let Teller { look, game, .. } = *teller;
    let clock = game.deadline.map(|deadline| match reminder {
        Some(Reminder::LastWarning) => {
            format!("{} time runs out {}", look.bold("Last warning:"), look.relative(deadline))
        }
        _ => format!("Time runs out {}", look.relative(deadline)),
    });
    let at_start = snapshot.round == 1 && !game.both_have_acted();
    let rating = match game.terms.stakes {
        Stakes::Rated => None,
        reason => Some(words::rating(if at_start { reason } else { Stakes::Unrated })),
    };
    let automatic: Vec<String> = game
        .seats
        .0
        .iter()
        .filter(|who| who.settings().auto_throw)
        .map(|who| look.name(who))
        .collect();
    let automatic =
        (!automatic.is_empty()).then(|| format!("auto-throw: {}", words::series(automatic, "and")));
    let silent = (game.deadline.is_some() && !game.can_post())
        .then(|| "I cannot post here, so there are no reminders; the clock still runs".into());
    let notes: Vec<String> = [clock, rating, automatic, silent].into_iter().flatten().collect();
    (!notes.is_empty()).then(|| notes.join(" · "))
}

fn finished(teller: Teller<'_>, snapshot: &Snapshot, ending: &Ending) -> Draft {
    let Teller { look, style, game } = teller;
    let told = since(&game.recent, snapshot.untold_from());
    let mention = |seat: Seat| look.mention(&game.seats[seat]);
    let header = match ending.winner {
        Some(winner) => {
            let how = match ending.cause {
                Cause::Resigned => format!(": {} resigned", mention(!winner)),
                Cause::Time => format!(": {} ran out of time", mention(!winner)),
                Cause::BorneOff | Cause::Admin => String::new(),
            };
            let trophy = if style == Style::Text { "" } else { "🏆 " };
            format!(
                "{trophy}{} wins with {}{how}",
                mention(winner),
                words::counted(game.points(winner), "point")
            )
        }
        None => {
            let why = match ending.cause {
                Cause::Admin => "a server admin stopped it",
                Cause::Time => "time ran out before both had played",
                Cause::Resigned | Cause::BorneOff => "it ended before both had played",
            };
            format!(
                "The game between {} and {} is void: {why}",
                mention(Seat::Challenger),
                mention(Seat::Opponent)
            )
        }
    };
    let mut lines = vec![
        header,
        draw(&teller, snapshot.position(), &[], told),
        status(&teller, snapshot.dark, snapshot.position()),
    ];
    lines.extend(match_score(&teller, snapshot));
    lines.extend(ending.winner.map(|winner| ratings(&teller, ending, winner)));
    (lines, teller.lines(told))
}

fn ratings(teller: &Teller<'_>, ending: &Ending, winner: Seat) -> String {
    let changes = [winner, !winner].into_iter().filter_map(|seat| {
        let change = ending.ratings[seat]?;
        let (before, after) = (change.before.round(), change.after.round());
        let name = teller.look.name(&teller.game.seats[seat]);
        Some(format!("{name} {after} ({:+})", after - before))
    });
    match changes.collect::<Vec<String>>() {
        changes if changes.is_empty() => "No rating changed.".into(),
        changes => format!("Ratings: {}", changes.join(" · ")),
    }
}

/// The board on which a round of a match ended. `events` end with its winning.
pub fn finished_round(look: &Look, game: &Game, round: u32, events: &[Event]) -> Option<Screen> {
    let Event { seat: winner, what: Happening::RoundWon { points }, position, .. } =
        *events.last()?
    else {
        return None;
    };
    let dark = if position.winner()? == Side::Dark { winner } else { !winner };
    Some(Screen::public(fitted(style_for_both(game), |style| {
        let teller = Teller { look, style, game };
        let name = look.name(&game.seats[winner]);
        let header = format!("{name} takes round {round} with {}", words::counted(points, "point"));
        let told = &events[..events.len() - 1];
        (
            vec![header, draw(&teller, position, &[], told), status(&teller, dark, position)],
            teller.lines(told),
        )
    })))
}

fn with_controls(
    screen: Screen,
    look: &Look,
    style: Style,
    game: &Game,
    snapshot: &Snapshot,
) -> Screen {
    let main: Vec<Button> = match snapshot.turn() {
        None => vec![Button::new("Throw", play(game, Action::Throw), Emphasis::Main)],
        Some(turn) => step_buttons(look, style, game, &turn, &turn.steps()),
    };
    let hint =
        game.computer().and(snapshot.turn()).map(|_| Button::quiet("Hint", Press::Hint(game.id)));
    let others = [
        Button::quiet("Auto-throw", play(game, Action::SwitchAutoThrow)),
        Button::quiet("Bring down", Press::BringDown(game.id)),
        how_to_play(game),
    ];
    screen.with_row(main).with_row(hint.into_iter().chain(others))
}

fn play(game: &Game, action: Action) -> Press {
    Press::Play { game: game.id, version: game.version, what: BoardPress::Act(action) }
}

fn step_buttons(
    look: &Look,
    style: Style,
    game: &Game,
    turn: &Turn,
    steps: &[Step],
) -> Vec<Button> {
    let legal = turn.steps();
    let button = |&step: &Step| Button {
        icon: keycap(&legal, step.from)
            .map(|number| grid::piece_icon(look, style, turn.mover, number)),
        ..Button::new(
            described(step, turn, Style::Unicode, " "),
            play(game, Action::Step(step.from, step.to)),
            Emphasis::Main,
        )
    };
    steps.iter().map(button).collect()
}

/// A step's squares, then what it does.
fn described(step: Step, turn: &Turn, style: Style, joint: &str) -> String {
    match words::outlook(step, turn) {
        outlook if outlook.is_empty() => words::step(step, style),
        outlook => format!("{}{joint}{outlook}", words::step(step, style)),
    }
}

/// Asks which of several steps a typed text meant.
pub fn which_step(look: &Look, game: &Game, turn: &Turn, steps: &[Step]) -> Screen {
    let style = style_for(game);
    let listed = words::series(steps.iter().map(|&step| words::step(step, style)), "or");
    Screen::private(format!("That could mean {listed}. Which one?"))
        .with_row(step_buttons(look, style, game, turn, steps))
}

/// The legal steps whose spelling holds what has been typed.
pub fn step_choices(turn: &Turn, typed: &str) -> Vec<Choice> {
    let typed = typed.to_lowercase().replace("to", "-").replace(['→', '>'], "-").replace(' ', "");
    let steps = turn.steps();
    let matching: Vec<Step> =
        steps.iter().copied().filter(|step| step.to_string().contains(&typed)).collect();
    let choice = |&step: &Step| Choice {
        name: described(step, turn, Style::Unicode, " · "),
        value: step.to_string(),
    };
    if matching.is_empty() { &steps[..] } else { &matching[..] }.iter().map(choice).collect()
}

pub fn confirm_resignation(look: &Look, game: &Game, seat: Seat) -> Screen {
    let consequence = match game.terms.points {
        _ if !game.resigning_is_a_loss() => "It will be void, as nobody has played yet.",
        Some(_) => "You will lose the whole match.",
        None => "It counts as a loss.",
    };
    Screen::private(format!(
        "Resign game {} against {}? {consequence}",
        game.id,
        look.name(&game.seats[!seat])
    ))
    .with_row([
        Button::new("Resign", Press::Resign(game.id), Emphasis::Danger),
        Button::quiet("Keep playing", Press::Cancel),
    ])
}

/// Tells a player that they have left a game or a challenge.
pub fn left(look: &Look, game: &Game) -> Screen {
    Screen::private(match game.state {
        State::Closed(closing) => challenge::closed(look, game, closing).text,
        _ => format!("You resigned game {}.", game.id),
    })
}
