//! Finding somebody to play, and a reason to come back.

mod calls;
mod friends;
mod returning;
