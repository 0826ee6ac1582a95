//! An action plays the same with `fixed = true` as without, and a wrong one is warned of.

use crate::support::*;
use serde_json::json;

#[test]
fn a_wrong_fixed_action_is_warned_of_and_plays_as_it_is_written() {
    for (body, cause) in [
        (
            "if ctx.target == ctx.actor then ctx:heal(ctx.actor, n) else ctx:damage(ctx.target, n) end",
            Some("compares units"),
        ),
        (
            "local made = ctx:create(ctx.actor, 'strike', 'hand') if made then ctx:upgrade(made) end",
            Some("uses the result"),
        ),
        ("ctx:heal(ctx.actor, ctx:damage(ctx.target, n) or 0)", Some("uses the result")),
        ("if ctx:damage(ctx.target, n) == n then ctx:block(ctx.actor, 1) end", Some("uses the result")),
        (
            "ctx:apply(ctx.actor, 'strength', 9) ctx:remove(ctx.actor, 'strength', ctx:damage(ctx.target, n))",
            Some("uses the result"),
        ),
        (
            "ctx:block(ctx.actor, 2) if ctx:damage(ctx.target, n) == 3 then ctx:draw(ctx.actor, 1) ctx:heal(ctx.actor, 9) end",
            None,
        ),
        ("for _ = 1, n do ctx:damage(ctx.target, 1) end", None),
    ] {
        let [plain, fixed] = ["false", "true"].map(|fixed| {
            let action = format!("actions.zap = action {{ args = {{ 'number' }}, text = 'Zap', fixed = {fixed}, run = function(ctx, n) {body} end }}\n");
            load("hunt", &[(FILE, &(action + &jab("target = targets.self(), actions = { actions.zap(up(5, 6)) }")))])
        });
        let mut scenario = duel(json!({ "hand": ["jab"], "hp": 20 }), json!({}));
        scenario["steps"] = json!([{ "play": "jab" }]);
        assert_eq!(verdict(&fixed, &scenario).state, verdict(&plain, &scenario).state, "{body}");
        assert_eq!(fixed.warnings.len(), usize::from(cause.is_some()), "{body}");
        assert!(
            cause.is_none_or(|cause| fixed.warnings[0].message.contains(cause) && fixed.warnings[0].line == 1),
            "{body}"
        );
    }
}
