local level = amounts.by_difficulty

---@param ctx Context
local function wake(ctx)
  ctx:remove(ctx.actor, "metallicize")
  ctx:say(ctx.actor, "Awake")
end

monster {
  name = "Lagavulin",
  text = "Sleeps in its shell for three turns, or until it is hurt.",
  color = "#6f9aa8",
  icon = "shell",
  hp = { 109, 111 },
  statuses = { metallicize = 8 },
  cards = {
    card {
      name = "Sleep",
      icon = "moon",
      text = "Do nothing. The third time, wake and lose Metallicize.",
      play = function(ctx)
        if ctx.actor.streak >= 3 then wake(ctx) end
      end,
    },
    card { name = "Stunned", icon = "loader", actions = { actions.wait() } },
    card {
      name = "Attack",
      icon = "sword",
      target = targets.hero(),
      actions = { actions.attack(level(18, { [3] = 20 })) },
    },
    card {
      name = "Siphon Soul",
      icon = "ghost",
      target = targets.hero(),
      actions = {
        actions.lower("dexterity", level(1, { [18] = 2 })),
        actions.lower("strength", level(1, { [18] = 2 })),
      },
    },
  },
  deck = { opener = { "sleep", "sleep", "sleep" }, cycle = { "attack", "attack", "siphon_soul" } },
  on_battle_start = { actions.flat_block(8) },
  on_hp_loss = function(ctx)
    local intent = ctx.owner.intent
    if not (ctx.owner.alive and intent and intent.id == "sleep") then return end
    wake(ctx)
    ctx:set_intent(ctx.owner, "stunned")
  end,
  by_difficulty = { [8] = { hp = { 112, 115 } } },
}
