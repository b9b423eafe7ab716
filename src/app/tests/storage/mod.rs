//! Databases from another time.

mod restores;
mod schemas;
