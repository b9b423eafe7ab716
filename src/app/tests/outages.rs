//! A clock runs only while its player could play.
