//! The `senet` program.

fn main() -> std::process::ExitCode {
    senet::run()
}
