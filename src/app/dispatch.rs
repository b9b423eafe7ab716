//! What each button does.

use futures_util::future::BoxFuture;

use super::error::Result;
use super::{Answer, App, Request};
use crate::view::{self, Press, Tried};

impl App {
    /// Each is boxed apart, so that a click does not carry room for the largest of them.
    pub(super) fn press<'a>(
        &'a self,
        request: &'a Request,
        press: Press,
    ) -> BoxFuture<'a, Result<Answer>> {
        match press {
            Press::Play { game, version, what } => {
                Box::pin(self.press_on_board(request, game, version, what))
            }
            Press::More(game) => Box::pin(self.more(request, game)),
            Press::BringDown(game) => Box::pin(self.board(request, Some(game))),
            Press::Hint { game, is_confirmed } => {
                Box::pin(self.hint(request, Some(game), is_confirmed))
            }
            Press::AskToResign(game) => Box::pin(self.ask_to_resign(request, Some(game))),
            Press::Resign(game) => Box::pin(self.resign(request, game)),
            Press::Rematch(game) => Box::pin(self.rematch(request, game)),
            Press::Practise(rules) => Box::pin(self.practise(request, rules)),
            Press::NextRung(rules, level) => Box::pin(self.next_rung(request, rules, level)),
            Press::MyGames => Box::pin(self.games_of(request, None)),
            Press::ThrowForMe => Box::pin(self.throw_for_me(request)),
            Press::ChallengeAnyone => Box::pin(self.challenge_anyone(request)),

            // With nobody chosen, the picker is only shown again.
            Press::Friend | Press::PickFriend => Box::pin(self.pick_friend(request)),
            Press::ShareGame(game) => Box::pin(self.share_game(request, game)),
            Press::PlayMe(game, version) => Box::pin(self.play_sharer(request, game, version)),
            Press::Calls(wanted) => Box::pin(self.switch_calls(request, wanted)),
            Press::RemindMe(is_on) => Box::pin(self.remind_me(request, is_on)),
            Press::NextGame(after) => Box::pin(self.next_game(request, after)),
            Press::Review(game, seat) => Box::pin(self.review(request, Some(game), seat)),
            Press::OpenMistakes(game, seat) => Box::pin(async move {
                self.mistake(request, game, seat, 0, Tried::NOTHING).await.map(Answer::new)
            }),
            Press::Mistake { game, seat, number, tried } => Box::pin(async move {
                Ok(request.privately(self.mistake(request, game, seat, number, tried).await?))
            }),
            Press::OpenReplay(game, page) => Box::pin(self.open_replay(request, game, page)),
            Press::Replay(game, page) | Press::JumpToMistake(game, page) => {
                Box::pin(self.turn_replay(request, game, page, false))
            }
            Press::CompareMoves(game, page) => {
                Box::pin(self.turn_replay(request, game, page, true))
            }
            Press::Download(game) => Box::pin(self.download(request, game)),
            Press::Leaderboard(selection, page) => {
                Box::pin(self.leaderboard_page(request, selection, page))
            }
            Press::Games(player, page) => Box::pin(self.games_page(request, player, page)),
            Press::Throws(player, page) => Box::pin(self.throws(request, player, page)),

            Press::HowToPlay(rules) => Box::pin(self.rules(request, Some(rules))),
            Press::RulesPage(rules, page) => Box::pin(
                self.show(request, move |reader| view::learn::rules::page(reader, rules, page)),
            ),
            Press::RuleSets => Box::pin(self.show(request, |reader| {
                view::learn::rules::rule_sets(reader, |rules| Press::RulesPage(rules, 0))
            })),
            Press::Courses => Box::pin(self.show(request, |reader| {
                view::learn::rules::rule_sets(reader, |rules| Press::Learn(Some(rules)))
            })),
            Press::Learn(rules) => Box::pin(self.learn(request, rules)),
            Press::Lesson(rules, place, step) => Box::pin(self.lesson(request, rules, place, step)),
            Press::Puzzle(day) => Box::pin(self.puzzle(request, day)),
            Press::OldPuzzle(which, step) => Box::pin(self.old_puzzle(request, which, step)),
            Press::TryPuzzle(day, number, step) => {
                Box::pin(self.try_puzzle(request, day, number.into(), step))
            }
            Press::SharePuzzles(day) => Box::pin(self.share_puzzles(request, day)),
            Press::Languages => Box::pin(self.show(request, view::account::languages)),
            Press::Commands(page) => Box::pin(self.list_commands(request, page)),

            Press::Tournament(id, what) => Box::pin(self.press_on_tournament(request, id, what)),

            Press::Tournaments(page) => Box::pin(self.list_tournaments(request, page)),
            Press::Here(game) => Box::pin(self.show_up(request, game)),
            Press::DailyPuzzle(day) => Box::pin(self.play_daily(request, day)),
            Press::Set(setting) => Box::pin(self.change_settings(request, vec![setting])),
            Press::ForgetMe => Box::pin(self.forget(request)),
            Press::Void(game) => Box::pin(self.void_finished(request, game)),
            Press::StartSeason(season) => Box::pin(self.start_season(request, season)),
            Press::Cancel => Box::pin(self.show(request, view::account::cancelled)),
        }
    }
}
