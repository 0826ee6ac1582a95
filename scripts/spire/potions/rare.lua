-- The rare potions.

local odds = require("odds")

local potent = amounts.potent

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
  actions = { actions.gain("ritual", potent(1)) },
}

potion {
  name = "Entropic Brew",
  rarity = "rare",
  color = "#d67ad0",
  icon = "shuffle",
  text = "Each of your empty slots gets a random potion.",
  play = function(ctx)
    for _ = 1, ctx.actor:has_relic("sozu") and 0 or ctx.actor.free_slots do
      local id = odds.potion(ctx)
      if id then ctx:gain_potion(ctx.actor, id) end
    end
  end,
  between_fights = true,
}

potion {
  name = "Fairy Potion",
  rarity = "rare",
  color = "#f0b6dc",
  icon = "wand-sparkles",
  text = "Works by itself: a fatal blow spends it, and leaves you with " .. FAIRY_PERCENT .. "% of your max HP.",
  before_death = function(ctx, death)
    local owner = ctx.owner
    if owner:has_relic("mark_of_the_bloom") then return end
    ctx:lose_potion(owner, "fairy_potion")
    ctx:heal(owner, owner.max_hp * FAIRY_PERCENT * (owner:has_relic("sacred_bark") and 2 or 1) / 100)
    death:cancel()
  end,
  before_run_death = function(run, death)
    if run:has_relic("mark_of_the_bloom") then return end
    run:remove_potion(death.hero, "fairy_potion")
    death.amount = run.heroes[death.hero].max_hp * FAIRY_PERCENT * (run:has_relic("sacred_bark") and 2 or 1) / 100
    death:cancel()
  end,
}

potion {
  name = "Fruit Juice",
  rarity = "rare",
  color = "#f0b04c",
  icon = "citrus",
  actions = { actions.gain_max_hp(potent(5)) },
  between_fights = true,
}

potion {
  name = "Heart of Iron",
  rarity = "rare",
  color = "#9fb6cc",
  icon = "heart",
  actions = { actions.gain("metallicize", potent(6)) },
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
  vars = { cards = potent(5), most = 3 },
  text = "Draw {cards} cards. Each card in your hand then costs from 0 to {most}, at random, for this fight.",
  play = function(ctx, vars)
    ctx:draw(ctx.actor, vars.cards)
    for _, held in ipairs(ctx.actor:cards("hand")) do
      if held.fixed_cost then ctx:set_cost(held, ctx:random(vars.most + 1) - 1) end
    end
  end,
}
