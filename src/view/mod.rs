//! All layout: data and a [`Reader`] in, a [`Screen`] out. The words are in `locales/`.

pub mod account;
pub mod board;
pub mod club;
pub mod learn;
pub mod play;
pub mod refusal;
pub mod screen;
pub mod tournament;
pub mod trouble;

pub use self::screen::elements::{Attachment, Button, Choice, Emphasis, Icon, Screen, Shown};
pub use self::screen::fitting::{fitted, shortened};
pub use self::screen::markup::{Markup, Medium};
pub use self::screen::press::{BoardPress, Calls, Press, TournamentPress, Tried};
pub use self::screen::reader::Reader;
