game {
  name = "Moot",
  text = "Win the town over, one argument at a time.",
  color = "#d9ac4f",
  icon = "megaphone",
  party = { "orator" },
  energy = 2,
  draw = 4,
  intents = true,
  hero_word = "Speaker",
  monster_word = "Rival",
}

hero { name = "Orator", color = "#d9ac4f", icon = "megaphone", hp = 30, deck = "notes" }

card_type { name = "Claim", color = "#d9604f", icon = "message-square" }
card_type { name = "Retort", color = "#4f9bd9", icon = "reply" }

actions.argue = action {
  args = { "number" },
  needs_target = true,
  text = function(n) return "Argue for " .. live.attack(n) .. "{whom}" end,
  run = function(ctx, n) ctx:attack(ctx.target, n) end,
}
