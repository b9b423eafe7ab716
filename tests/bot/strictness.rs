//! The stand-in itself: every other test relies on it to notice what Discord would refuse.

use serde_json::{Value, json};

use crate::stand_in::{Discord, TOKEN};

/// Posts a message as the bot would, and returns the violations that this causes.
async fn violations_of(message: Value) -> Vec<String> {
    let discord = Discord::start();
    let channel = discord.world().add_server();
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let request = client
        .post(format!("{}/api/v10/channels/{}/messages", discord.url, channel.0))
        .header("Authorization", format!("Bot {TOKEN}"))
        .header("Content-Type", "application/json");
    request.body(message.to_string()).send().await.unwrap();
    discord.world().violations.clone()
}

#[tokio::test]
async fn a_message_at_the_limits_passes_and_each_step_beyond_is_a_violation() {
    let button = |id: String| json!({ "type": 2, "style": 1, "label": "Go", "custom_id": id });
    let row = |ids: &[&str]| {
        let buttons: Vec<Value> = ids.iter().map(|id| button(id.repeat(100))).collect();
        json!([{ "type": 1, "components": buttons }])
    };
    let fullest = json!({
        "content": "é".repeat(2000),
        "components": row(&["a", "b", "c", "d", "e"]),
        "allowed_mentions": { "parse": [] },
    });
    assert_eq!(violations_of(fullest.clone()).await, [""; 0]);

    for (field, value, reason) in [
        ("content", json!("é".repeat(2001)), "content"),
        ("components", row(&["a", "b", "c", "d", "e", "f"]), "a row"),
        ("components", row(&["a", "a"]), "comes twice"),
        ("components", row(&["ab"]), "a button id"),
        ("allowed_mentions", Value::Null, "no allowed_mentions"),
        ("allowed_mentions", json!({ "parse": ["everyone"] }), "mentions are left on"),
    ] {
        let mut message = fullest.clone();
        message[field] = value;
        let found = violations_of(message).await;
        assert!(matches!(&found[..], [only] if only.contains(reason)), "{reason}: {found:?}");
    }
}
