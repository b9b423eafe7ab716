//! One person cannot spoil it for others.
