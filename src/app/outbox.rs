//! What the bot owes people unprompted.
