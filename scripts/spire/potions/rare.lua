-- The rare potions.

local odds = require("odds")

local FAIRY_PERCENT = 30

local no_boss = condition {
  args = {},
  text = "this is not a boss fight",
  holds = function(ctx) return ctx.room ~= "boss" end,
}

potion {
  name = "Cultist Potion",
  rarity = "rare",
  color = "#8f9be8",
  icon = "feather",
  actions = { actions.gain("ritual", 1) },
}

potion {
  name = "Entropic Brew",
  rarity = "rare",
  color = "#d67ad0",
  icon = "shuffle",
  text = "Each of your empty slots gets a random potion.",
  play = function(ctx)
    for _ = 1, ctx.actor.free_slots do
      local id = odds.potion(ctx)
      if id then ctx:gain_potion(ctx.actor, id) end
    end
  end,
}

potion {
  name = "Fairy Potion",
  rarity = "rare",
  color = "#f0b6dc",
  icon = "wand-sparkles",
  text = "Works by itself: a fatal blow spends it, and leaves you with " .. FAIRY_PERCENT .. "% of your max HP.",
  before_death = function(ctx, death)
    ctx:lose_potion(ctx.owner, "fairy_potion")
    death.amount = math.floor(ctx.owner.max_hp * FAIRY_PERCENT / 100)
    death:cancel()
  end,
}

potion {
  name = "Fruit Juice",
  rarity = "rare",
  color = "#f0b04c",
  icon = "citrus",
  actions = { actions.gain_max_hp(5) },
  between_fights = true,
}

potion {
  name = "Heart of Iron",
  rarity = "rare",
  color = "#9fb6cc",
  icon = "heart",
  actions = { actions.gain("metallicize", 6) },
}

potion {
  name = "Smoke Bomb",
  rarity = "rare",
  color = "#a6abb8",
  icon = "cloud-fog",
  text = "Slip away from the fight, and leave its rewards behind. A boss cannot be escaped.",
  playable = no_boss(),
  play = function(ctx) ctx:flee() end,
}

potion {
  name = "Snecko Oil",
  rarity = "rare",
  color = "#6fd0b8",
  icon = "eye",
  vars = { cards = 5, most = 3 },
  text = "Draw {cards} cards. Each card in your hand then costs from 0 to {most}, at random, for this fight.",
  play = function(ctx, vars)
    ctx:draw(ctx.actor, vars.cards)
    for _, held in ipairs(ctx.actor:cards("hand")) do
      if held.fixed_cost then ctx:set_cost(held, ctx:random(vars.most + 1) - 1) end
    end
  end,
}
