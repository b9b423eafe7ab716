//! Discord's rate limits on the bot's token: a bucket for each route in a channel, and one for all.

use std::collections::{HashMap, VecDeque};
use std::time::{Duration, Instant};

use super::{Channel, Route};

const IN_A_BUCKET: u32 = 5;
const IN_A_SECOND: usize = 50;

pub struct Buckets {
    /// Discord's is about five seconds.
    pub window: Duration,
    /// How many calls have been answered with a 429.
    pub refused: usize,
    /// When each is full again, and what it has left.
    by_route: HashMap<(Route, Channel), (Instant, u32)>,
    last_second: VecDeque<Instant>,
}

pub(super) type Headers = Vec<(&'static str, String)>;

impl Default for Buckets {
    fn default() -> Buckets {
        Buckets {
            window: Duration::from_millis(200),
            refused: 0,
            by_route: HashMap::new(),
            last_second: VecDeque::new(),
        }
    }
}

impl Buckets {
    /// Counts a call. Returns its response's headers, and how long to wait if it is one too many.
    pub(super) fn take(&mut self, route: Route, channel: Channel) -> (Headers, Option<Duration>) {
        if route.needs_no_token() {
            return (Vec::new(), None);
        }
        let (now, second) = (Instant::now(), Duration::from_secs(1));
        self.last_second.retain(|&at| now - at < second);
        if self.last_second.len() == IN_A_SECOND {
            self.refused += 1;
            return (vec![("x-ratelimit-global", "true".into())], Some(second));
        }
        self.last_second.push_back(now);
        if !route.is_in_a_channel() {
            return (Vec::new(), None);
        }

        let (full_at, left) = self.by_route.entry((route, channel)).or_insert((now, 0));
        if *full_at <= now {
            (*full_at, *left) = (now + self.window, IN_A_BUCKET);
        }
        let wait = (*left == 0).then(|| *full_at - now);
        self.refused += usize::from(wait.is_some());
        *left = left.saturating_sub(1);
        let headers = vec![
            ("x-ratelimit-limit", IN_A_BUCKET.to_string()),
            ("x-ratelimit-remaining", left.to_string()),
            ("x-ratelimit-reset-after", format!("{:.3}", (*full_at - now).as_secs_f64() + 0.001)),
        ];
        (headers, wait)
    }
}
