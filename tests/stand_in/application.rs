//! The application's own routes: its settings in the portal, its commands and its emoji.

use serde_json::{Value, json};

use super::rest::{Refusal, Served};
use super::world::{items, text};
use super::{APPLICATION, World, limits};

const ENTRY_POINT: u64 = 4;

impl World {
    pub(super) fn application(&self) -> Value {
        let params = json!({ "scopes": self.add_app_scopes, "permissions": "0" });
        let mut installs = json!({ "0": { "oauth2_install_params": params } });
        if self.user_installs {
            installs["1"] = json!({});
        }
        json!({
            "id": APPLICATION.to_string(),
            "name": "Senet",
            "integration_types_config": installs,
            "privacy_policy_url": (!self.lacks_privacy_policy).then_some("https://example.org/our policy"),
        })
    }

    pub(super) fn set_commands(&mut self, commands: &[Value]) -> Served {
        commands.iter().try_for_each(limits::command)?;
        let for_users = |command: &Value| items(&command["integration_types"]).contains(&json!(1));
        if !self.user_installs && commands.iter().any(for_users) {
            let faulty = commands.iter().enumerate().filter(|(_, command)| for_users(command));
            return Err(Refusal::new(400, 50035)
                .naming(faulty.map(|(at, _)| format!("{at}.integration_types"))));
        }
        let has_entry_point = |all: &[Value]| all.iter().any(|it| it["type"] == ENTRY_POINT);
        if has_entry_point(&self.commands) && !has_entry_point(commands) {
            return Err(Refusal::new(400, 50240).blaming("the Entry Point command is left out"));
        }
        self.commands = commands.to_vec();
        for command in &mut self.commands {
            command["application_id"] = APPLICATION.to_string().into();
            command["type"] = command["type"].as_u64().unwrap_or(1).into();
            command["id"] = "1".into();
            command["version"] = "1".into();
        }
        Ok(self.commands.clone().into())
    }

    pub(super) fn create_emoji(&mut self, body: &Value) -> Served {
        limits::emoji(body, self)?;
        let (name, id) = (text(&body["name"]), self.next_id());
        self.emojis.insert(name.into(), id);
        Ok(self.emoji(name))
    }

    pub(super) fn emoji(&self, name: &str) -> Value {
        json!({ "id": self.emojis[name].to_string(), "name": name })
    }
}
