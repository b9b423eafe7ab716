//! Whom a screen is for, and the markup that their front end takes.

use i18n_embed::fluent::FluentLanguageLoader;
use jiff::civil::Date;

use super::fitting::isolated;
use super::names::{self, Escaping};
use crate::engine::Level;
use crate::game::{
    BoardChannel, ChannelId, Game, Location, Occupant, Person, Seat, ServerId, Style, Time,
};
use crate::language::{Joint, Language, say};
use crate::tournament::TournamentDetails;
use crate::view::board::tiles;
use crate::view::{Icon, Markup, Medium};

static PLAIN: Markup = Markup::new(Medium::Discord);

#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub markup: &'a Markup,
    pub style: Style,
    pub language: Language,
    /// A challenge from here could be seen and accepted.
    pub may_challenge: bool,
    /// Where they read it, if that is known.
    pub server: Option<ServerId>,
    pub channel: Option<ChannelId>,
    catalogue: &'a FluentLanguageLoader,
}

impl<'a> Reader<'a> {
    pub fn new(markup: &'a Markup, style: Style, language: Language) -> Reader<'a> {
        Reader {
            markup,
            style,
            language,
            may_challenge: true,
            server: None,
            channel: None,
            catalogue: language.catalogue(),
        }
    }

    /// For words that stand alone, with no board and no settings.
    pub fn plain(language: Language) -> Reader<'static> {
        Reader::new(&PLAIN, Style::Unicode, language)
    }

    /// Like [`plain`](Self::plain), for a language that nobody may need again: it is not kept.
    pub fn once<T>(language: Language, read: impl FnOnce(Reader<'_>) -> T) -> T {
        read(Reader {
            markup: &PLAIN,
            style: Style::Unicode,
            language,
            may_challenge: true,
            server: None,
            channel: None,
            catalogue: &language.load(),
        })
    }

    /// For a game's public messages: the player who must act or, if neither must, the plainer of
    /// the two players' styles, which both can read.
    pub(in crate::view) fn of_game(markup: &'a Markup, game: &Game) -> Reader<'a> {
        let both = Reader::of_players(markup, game);
        game.to_act().map_or(both, |seat| both.with_style(game.seats[seat].settings().style))
    }

    pub(in crate::view) fn of_players(markup: &'a Markup, game: &Game) -> Reader<'a> {
        let wanted = |style: &Style| game.seats.0.iter().any(|who| who.settings().style == *style);
        let style = [Style::Text, Style::Unicode].into_iter().find(wanted).unwrap_or(Style::Tiles);
        // Only a public message must keep its language.
        let chosen = game.seats[Seat::Challenger].settings().language;
        let language = match markup.medium {
            Medium::Terminal { language, .. } => chosen.unwrap_or(language),
            Medium::Discord => chosen.filter(|_| game.terms.private).unwrap_or(game.language),
        };
        // Outside a server, the bot can post only in someone's direct messages with it.
        let is_alone = game.server.is_none() && game.board_channels().any(|it| it.can_post());
        Reader::new(markup, style, language).challenging(game.terms.private || !is_alone)
    }

    /// For a tournament's public messages: in words if any entrant needs that.
    pub(in crate::view) fn of_tournament(
        markup: &'a Markup,
        details: &TournamentDetails,
    ) -> Reader<'a> {
        let wants_words = details.players.values().any(|who| who.settings.style == Style::Text);
        let style = if wants_words { Style::Text } else { Style::Unicode };
        Reader::new(markup, style, details.tournament.language())
    }

    pub fn at(self, location: Location) -> Reader<'a> {
        Reader { server: location.server, channel: Some(location.channel), ..self }
    }

    pub fn challenging(self, may_challenge: bool) -> Reader<'a> {
        Reader { may_challenge, ..self }
    }

    pub(in crate::view) fn with_style(self, style: Style) -> Reader<'a> {
        Reader { style, ..self }
    }

    pub fn catalogue(self) -> &'a FluentLanguageLoader {
        self.catalogue
    }

    /// One of a family of messages, such as each rule set's name. A test looks each one up.
    pub(in crate::view) fn keyed(self, family: &str, key: &str) -> String {
        self.catalogue.get(&format!("{family}-{key}"))
    }

    pub(in crate::view) fn list(
        self,
        joint: Joint,
        items: impl IntoIterator<Item = String>,
    ) -> String {
        self.language.list(joint, items)
    }

    pub(in crate::view) fn is_terminal(self) -> bool {
        self.markup.medium != Medium::Discord
    }

    pub(in crate::view) fn wants_words(self) -> bool {
        self.style == Style::Text
    }

    /// One of our drawings if this reader can be shown it, and otherwise its Unicode twin.
    pub(in crate::view) fn emoji(self, key: &str) -> Icon {
        self.tile(key).unwrap_or_else(|| Icon::Text(tiles::twin(key)))
    }

    pub(in crate::view) fn tile(self, key: &str) -> Option<Icon> {
        (self.style == Style::Tiles).then(|| self.markup.tile(key))?
    }

    /// A name that can neither ping, nor format, nor break a line.
    pub(in crate::view) fn safe_name(self, name: &str) -> String {
        self.escaped(name, Escaping::Markdown)
    }

    /// Every name enters a text through this.
    pub(in crate::view) fn escaped(self, name: &str, escaping: Escaping) -> String {
        let is_terminal = self.is_terminal();
        names::safe(name, if is_terminal { Escaping::None } else { escaping })
            .map(|name| if is_terminal { name } else { isolated(name) })
            .unwrap_or_else(|| say!(self, "no-name"))
    }

    pub(in crate::view) fn name(self, occupant: &Occupant) -> String {
        self.name_in(occupant, Escaping::Markdown)
    }

    pub(in crate::view) fn name_in(self, occupant: &Occupant, escaping: Escaping) -> String {
        match (occupant, occupant.person()) {
            (_, Some(person)) => self.escaped(&person.name, escaping),
            (Occupant::Computer(level), _) => self.level(*level),
            (Occupant::Nobody, _) => say!(self, "anyone"),
            (_, None) => say!(self, "former-player"),
        }
    }

    pub fn level(self, level: Level) -> String {
        self.keyed("level", level.key())
    }

    pub(in crate::view) fn mention(self, occupant: &Occupant) -> String {
        match occupant.person() {
            Some(Person { user: Some(user), .. }) => format!("<@{user}>"),
            _ => self.bold(&self.name(occupant)),
        }
    }

    pub(in crate::view) fn bold(self, text: &str) -> String {
        if self.is_terminal() { self.paint("1", text) } else { format!("**{text}**") }
    }

    /// A line of small print.
    pub(in crate::view) fn small(self, line: &str) -> String {
        if self.is_terminal() { self.paint("2", line) } else { format!("-# {line}") }
    }

    /// Wraps text in an ANSI style, at a terminal that shows them.
    pub(in crate::view) fn paint(self, style: &str, text: &str) -> String {
        match self.markup.medium {
            Medium::Terminal { colour: true, .. } => format!("\x1b[{style}m{text}\x1b[0m"),
            _ => text.into(),
        }
    }

    /// Lines in which columns line up.
    pub(in crate::view) fn columns(self, lines: &str) -> String {
        if self.is_terminal() { lines.into() } else { format!("```\n{lines}\n```") }
    }

    /// A figure in a fixed width.
    pub(in crate::view) fn figure(self, text: &str) -> String {
        if self.is_terminal() { text.into() } else { format!("`{text}`") }
    }

    /// Something to be typed.
    pub fn code(self, text: &str) -> String {
        if self.is_terminal() { format!("\"{text}\"") } else { format!("`{text}`") }
    }

    pub(in crate::view) fn command(self, name: &str) -> String {
        if self.is_terminal() { self.code(name) } else { self.code(&format!("/senet {name}")) }
    }

    /// An option with its value.
    pub(in crate::view) fn option(self, name: &str, value: &str) -> String {
        self.code(&format!("{name}{}{value}", if self.is_terminal() { "=" } else { ": " }))
    }

    pub(in crate::view) fn date(self, time: Time) -> String {
        self.civil_date(time.date())
    }

    pub(in crate::view) fn civil_date(self, date: Date) -> String {
        let (day, month, year) = (date.day(), date.month(), date.year());
        say!(self, "date", day = day, month = month, year = year)
    }

    /// The day and the time in full, which Discord shows in each reader's own zone.
    pub(in crate::view) fn moment(self, time: Time) -> String {
        if self.is_terminal() { self.date(time) } else { format!("<t:{}:F>", time.0) }
    }

    /// "in 2 minutes" or "3 days ago", kept current by Discord.
    pub(in crate::view) fn relative(self, time: Time) -> String {
        if self.is_terminal() { self.date(time) } else { format!("<t:{}:R>", time.0) }
    }

    pub(in crate::view) fn link(self, game: &Game) -> Option<String> {
        let server = game.server.map_or("@me".into(), |server| server.to_string());
        let place = match game.main_channel? {
            // In a thread of its own the board is easily found, and a long list of links must fit.
            BoardChannel { board: Some(board), .. }
                if game.tournament.is_none() || game.thread_note.is_none() =>
            {
                format!("{}/{}", board.channel, board.id)
            }
            channel => channel.id.to_string(),
        };
        (!self.is_terminal()).then(|| format!("https://discord.com/channels/{server}/{place}"))
    }
}
