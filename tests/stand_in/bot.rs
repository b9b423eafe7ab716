//! The built binary as a process, in a folder of its own.

use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::{Arc, Mutex};

use rustix::process::{Pid, Signal};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncWriteExt, BufReader};
use tokio::process::{Child, Command};
use tokio::task::JoinHandle;
use tokio::time::timeout;

use super::interactions::TOKEN_PREFIX;
use super::{Discord, PATIENCE, Route, TOKEN, eventually};

/// A working folder for the binary, and the only Discord that it is told of.
pub struct Folder {
    files: TempDir,
    discord: Discord,
}

/// How a run of the binary ended.
#[derive(Debug)]
pub struct Exited {
    /// `None` if a signal ended it.
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    pub fn new(discord: &Discord) -> Folder {
        // The system's temporary folder may be in memory, where syncing costs nothing.
        let files = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        Folder { files, discord: discord.clone() }
    }

    pub fn file(&self, name: impl AsRef<Path>) -> PathBuf {
        self.files.path().join(name)
    }

    pub fn database(&self) -> PathBuf {
        self.file("senet.db")
    }

    /// The binary, with no setting but the stand-in's address.
    pub fn senet(&self, arguments: &[&str]) -> Command {
        // The benchmark can measure another build.
        let binary = std::env::var_os("SENET_BINARY").unwrap_or(env!("CARGO_BIN_EXE_senet").into());
        let mut command = Command::new(binary);
        command
            .args(arguments)
            .current_dir(&self.files)
            .env_clear()
            .env("DISCORD_API_URL", &*self.discord.url);
        command
    }

    /// The bot with its token, serving its health and metrics on any free port.
    pub fn bot(&self) -> Command {
        let mut command = self.senet(&[]);
        command.env("DISCORD_TOKEN", TOKEN).env("SENET_HTTP_ADDR", "127.0.0.1:0");
        command
    }

    pub async fn run(&self, arguments: &[&str]) -> Exited {
        Bot::spawn(&mut self.senet(arguments)).exit().await
    }
}

pub struct Bot {
    process: Child,
    stdout: Transcript,
    stderr: Transcript,
}

impl Bot {
    pub fn spawn(command: &mut Command) -> Bot {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut process = command.kill_on_drop(true).spawn().unwrap();
        let stdout = Transcript::of(process.stdout.take().unwrap());
        let stderr = Transcript::of(process.stderr.take().unwrap());
        Bot { process, stdout, stderr }
    }

    /// Returns once the bot has registered its commands and every shard has connected.
    pub async fn connect(command: &mut Command, discord: &Discord) -> Bot {
        let progress = || {
            let world = discord.world();
            let registered = world.arrivals(Route::SetCommands).len();
            (world.gateway.handshakes.len(), registered, !world.commands.is_empty())
        };
        let (handshakes, registrations, _) = progress();
        let shards = discord.world().gateway.shards as usize;
        let mut bot = Bot::spawn(command);
        eventually("the bot to connect", async || {
            assert!(bot.is_running(), "the bot gave up");
            let now = progress();
            (now.0 >= handshakes + shards && now.1 > registrations && now.2).then_some(())
        })
        .await;
        bot
    }

    pub fn is_running(&mut self) -> bool {
        self.process.try_wait().unwrap().is_none()
    }

    pub fn pid(&self) -> Pid {
        Pid::from_raw(self.process.id().expect("the bot has exited") as i32).unwrap()
    }

    pub fn signal(&self, signal: Signal) {
        rustix::process::kill_process(self.pid(), signal).unwrap();
    }

    pub async fn stop(&mut self, signal: Signal) -> Exited {
        self.signal(signal);
        self.exit().await
    }

    /// Ends its input, and waits for it to exit by itself.
    pub async fn exit(&mut self) -> Exited {
        let status = timeout(PATIENCE, self.process.wait()).await.expect("it does not exit");
        let (stdout, stderr) = (self.stdout.whole().await, self.stderr.whole().await);
        Exited { status: status.unwrap().code(), stdout, stderr }
    }

    pub async fn type_lines(&mut self, lines: &str) {
        self.process.stdin.as_mut().unwrap().write_all(lines.as_bytes()).await.unwrap();
    }

    pub fn log(&self) -> String {
        self.stdout.so_far() + &self.stderr.so_far()
    }

    /// Waits for a line with these words, and returns what follows them.
    pub async fn logged(&self, words: &str) -> String {
        eventually(&format!("{words:?} in the log"), async || {
            self.log().lines().find_map(|line| Some(line.split_once(words)?.1.to_owned()))
        })
        .await
    }

    pub async fn http_address(&self) -> String {
        self.logged("serving /healthz and /metrics on ").await.trim().into()
    }

    /// The status and the body.
    pub async fn get(&self, path: &str) -> (u16, String) {
        let client = reqwest::Client::builder().no_proxy().timeout(PATIENCE).build().unwrap();
        let url = format!("http://{}{path}", self.http_address().await);
        let response = client.get(url).send().await.unwrap();
        (response.status().as_u16(), response.text().await.unwrap())
    }

    /// The sum of a metric over all its labels, unless the name includes them.
    pub async fn metric(&self, name: &str) -> f64 {
        let (_, metrics) = self.get("/metrics").await;
        let samples = metrics.lines().filter(|line| {
            line.strip_prefix(name).is_some_and(|rest| rest.starts_with([' ', '{']))
        });
        samples.map(|line| line.rsplit(' ').next().unwrap().parse::<f64>().unwrap()).sum()
    }

    /// How many interactions have ended so, such as `refused` or `busy`.
    pub async fn outcomes(&self, outcome: &str) -> usize {
        let sample = format!("senet_interactions_total{{outcome=\"{outcome}\"}}");
        self.metric(&sample).await as usize
    }

    /// An interaction is counted only after its answer has arrived.
    pub async fn await_outcomes(&self, outcome: &str, count: usize) {
        let counted = async || (self.outcomes(outcome).await == count).then_some(());
        eventually(&format!("{count} interactions to be {outcome}"), counted).await;
    }

    /// Returns once this many more ticks have begun and finished.
    pub async fn ticks(&self, ticks: u32) {
        let count = async || self.metric("senet_sweep_seconds_count").await;
        let under_way = count().await + 1.0;
        eventually("the timer", async || {
            tokio::time::sleep(std::time::Duration::from_millis(100)).await;
            (count().await >= under_way + f64::from(ticks)).then_some(())
        })
        .await;
    }
}

/// Whatever else a test checks, the binary must not have panicked or logged a secret.
impl Drop for Bot {
    fn drop(&mut self) {
        let log = self.log();
        if std::thread::panicking() {
            let lines: Vec<&str> = log.lines().collect();
            eprintln!("The binary said:\n{}", lines[lines.len().saturating_sub(40)..].join("\n"));
            return;
        }
        for forbidden in ["panicked at", TOKEN, TOKEN_PREFIX] {
            assert!(!log.contains(forbidden), "{forbidden} is in the log:\n{log}");
        }
    }
}

/// All that has come through a pipe.
struct Transcript {
    text: Arc<Mutex<String>>,
    reader: Option<JoinHandle<()>>,
}

impl Transcript {
    fn of(pipe: impl AsyncRead + Send + Unpin + 'static) -> Transcript {
        let text = Arc::new(Mutex::new(String::new()));
        let (shared, mut lines) = (text.clone(), BufReader::new(pipe).lines());
        let reader = tokio::spawn(async move {
            while let Some(line) = lines.next_line().await.unwrap() {
                shared.lock().unwrap().extend([&line, "\n"]);
            }
        });
        Transcript { text, reader: Some(reader) }
    }

    fn so_far(&self) -> String {
        self.text.lock().unwrap().clone()
    }

    async fn whole(&mut self) -> String {
        if let Some(reader) = self.reader.take() {
            reader.await.unwrap();
        }
        self.so_far()
    }
}
