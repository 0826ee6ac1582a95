local conjure = require("conjure")
local deck = require("ascent.deck")
local rewards = require("ascent.rewards")

relic {
  name = "Brimstone",
  rarity = "shop",
  icon = "flame",
  on_turn_start = { actions.gain("strength", 2), actions.apply("strength", 1, { to = targets.all_enemies() }) },
}

relic {
  name = "Cauldron",
  rarity = "shop",
  icon = "cooking-pot",
  text = "Brew 5 potions.",
  on_pickup = function(run) rewards.flat_potions(run, 5) end,
}

relic {
  name = "Chemical X",
  rarity = "shop",
  icon = "flask-conical",
  text = "X is 2 more than the Energy that you spend.",
  order = 1,
  before_play = function(_, play)
    if not play.card.fixed_cost then play.amount = play.amount + 2 end
  end,
}

relic {
  name = "Clockwork Souvenir",
  rarity = "shop",
  icon = "cog",
  on_battle_start = { actions.gain("artifact", 1) },
}

relic {
  id = "dollys_mirror",
  name = "Dolly's Mirror",
  rarity = "shop",
  icon = "copy",
  text = "Copy a card of your deck.",
  on_pickup = deck.copy,
}

---@param ctx Context
local function look_ahead(ctx) ctx:peek(ctx.owner, #ctx.owner:cards("draw")) end

relic {
  name = "Frozen Eye",
  rarity = "shop",
  icon = "scan-eye",
  text = "You see the order of your draw pile.",
  order = 99,
  on_turn_ready = look_ahead,
  on_shuffle = look_ahead,
  on_create = look_ahead,
}

relic {
  name = "Hand Drill",
  rarity = "shop",
  icon = "drill",
  text = "An enemy whose Block you break gets 2 Vulnerable.",
  on_any_damage = function(ctx, hit)
    local victim = hit.target
    if victim.is_hero or hit.blocked == 0 or victim.block > 0 then return end
    ctx:defer(function() ctx:apply(victim, "vulnerable", 2) end)
  end,
}

relic {
  id = "lees_waffle",
  name = "Lee's Waffle",
  rarity = "shop",
  icon = "grid-3x3",
  text = "Gain 7 max HP, and heal fully.",
  on_pickup = function(run)
    run:gain_max_hp(1, 7)
    run:heal(1, run.heroes[1].max_hp)
  end,
}

relic {
  name = "Medical Kit",
  rarity = "shop",
  icon = "briefcase-medical",
  text = "Unplayable status cards can be played, which exhausts them.",
  unplayable_cost = function(_, event) return event.card.type == "status" and 0 or nil end,
  before_play = function(_, play)
    if play.card.type == "status" then play.pile = "exhaust" end
  end,
}

relic {
  name = "Membership Card",
  rarity = "shop",
  icon = "id-card",
  text = "Shops charge half.",
  order = -1,
  price = function(_, event)
    if event.tag == "shop" then return event.amount * 0.5 + 0.5 end
  end,
}

counter { name = "Plays Before Pellets", resets = "round" }

relic {
  name = "Orange Pellets",
  rarity = "shop",
  icon = "pill",
  text = "Playing an attack, a skill and a power in one turn removes your debuffs.",
  on_play = function(ctx)
    local since, types = ctx.owner:counter("plays_before_pellets"), {}
    local played = ctx.owner:played()
    for place = since + 1, #played do
      types[played[place].type or ""] = true
    end
    if not (types.attack and types.skill and types.power) then return end
    ctx:set(ctx.owner, "plays_before_pellets", #played)
    for _, id in ipairs(ctx.owner:statuses("debuffs")) do
      ctx:remove(ctx.owner, id)
    end
  end,
}

relic {
  name = "Orrery",
  rarity = "shop",
  icon = "orbit",
  text = "Gain 5 card rewards.",
  on_pickup = function(run)
    for _ = 1, 5 do
      rewards.cards(run, "orrery")
    end
  end,
}

relic {
  name = "Sling of Courage",
  rarity = "shop",
  icon = "target",
  on_battle_start = { when(conditions.in_room("elite"), { actions.gain("strength", 2) }) },
}

relic {
  name = "Strange Spoon",
  rarity = "shop",
  icon = "utensils",
  text = "Half of the time, a played card is discarded in place of being exhausted.",
  order = 9,
  before_play = function(ctx, play)
    if play.pile == "exhaust" and ctx:random(2) == 1 then play.pile = "discard" end
  end,
}

relic {
  name = "The Abacus",
  rarity = "shop",
  icon = "calculator",
  on_shuffle = { defer = true, actions.flat_block(6) },
}

relic {
  name = "Toolbox",
  rarity = "shop",
  icon = "wrench",
  text = "Start each fight with your pick of 3 random colourless cards.",
  on_battle_start = function(ctx)
    local picked = ctx:choose(conjure.three(ctx, "colorless"), "Choose a card for your hand")
    if picked then ctx:create(ctx.owner, picked, "hand") end
  end,
}
