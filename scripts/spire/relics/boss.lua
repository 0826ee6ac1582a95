-- A relic with no hook is one that a script in ascent/ asks for.

local deck = require("ascent.deck")
local hoard = require("ascent.hoard")
local rewards = require("ascent.rewards")

---Refuses the options that pass a test.
---@param offer Offer
---@param test fun(option: OfferOption): any
---@param reason string
local function bar(offer, test, reason)
  for _, option in ipairs(offer.options) do
    if test(option) then
      option.enabled, option.reason = false, reason
    end
  end
end

relic {
  name = "Astrolabe",
  rarity = "boss",
  icon = "orbit",
  text = "Transform 3 cards, and upgrade what they become.",
  on_pickup = function(run)
    for _, changed in ipairs(deck.transform(run, 3, { bottled = true })) do
      run:upgrade_card(changed)
    end
  end,
}

relic {
  name = "Black Blood",
  rarity = "boss",
  icon = "droplets",
  text = "Heal 12 HP after each victory, in place of Burning Blood.",
  on_victory = { actions.heal(12) },
  on_pickup = function(run, event) run:remove_relic(event.hero, "burning_blood") end,
}

relic {
  name = "Black Star",
  rarity = "boss",
  icon = "star",
  text = "An elite leaves a second relic.",
}

relic {
  name = "Busted Crown",
  rarity = "boss",
  icon = "crown",
  text = "+1 Energy each turn. Card rewards have 2 cards fewer.",
  turn_energy = { add = 1 },
}

relic {
  name = "Calling Bell",
  rarity = "boss",
  icon = "bell",
  text = "Gain a lasting curse, and 3 relics.",
  on_pickup = function(run)
    run:add_card(1, "curse_of_the_bell")
    for _, rarity in ipairs { "common", "uncommon", "rare" } do
      rewards.relic(run, hoard.plain(run, rarity))
    end
  end,
}

relic {
  name = "Coffee Dripper",
  rarity = "boss",
  icon = "coffee",
  text = "+1 Energy each turn. You cannot sleep at rest sites.",
  turn_energy = { add = 1 },
  on_offer = function(_, event)
    bar(event.offer, function(option) return option.id == "sleep" end, "Coffee Dripper keeps you awake.")
  end,
}

relic {
  name = "Cursed Key",
  rarity = "boss",
  icon = "key-round",
  text = "+1 Energy each turn. Opening a chest gives a curse, unless it is a boss's.",
  turn_energy = { add = 1 },
}

---@param change Event|RunEvent
local function refuse_gold(_, change)
  if change.counter == "gold" and change.amount > 0 then change:cancel() end
end

relic {
  name = "Ectoplasm",
  rarity = "boss",
  icon = "ghost",
  text = "+1 Energy each turn. You cannot gain Gold.",
  turn_energy = { add = 1 },
  before_counter = refuse_gold,
  before_run_counter = refuse_gold,
}

relic {
  name = "Empty Cage",
  rarity = "boss",
  icon = "fence",
  text = "Remove 2 cards.",
  on_pickup = function(run) deck.remove(run, 2) end,
}

relic {
  name = "Fusion Hammer",
  rarity = "boss",
  icon = "hammer",
  text = "+1 Energy each turn. You cannot upgrade at rest sites.",
  turn_energy = { add = 1 },
  on_offer = function(_, event)
    bar(event.offer, function(option) return option.id == "smith" end, "Fusion Hammer has fused your tools.")
  end,
}

relic {
  name = "Mark of Pain",
  rarity = "boss",
  icon = "stamp",
  turn_energy = { add = 1 },
  on_turn_ready = { when(conditions.on_turn(1), { actions.add_card("wound", 2, "draw") }) },
}

relic {
  id = "pandoras_box",
  name = "Pandora's Box",
  rarity = "boss",
  icon = "box",
  text = "Transform every Strike and Defend.",
  on_pickup = function(run)
    local basics = run:cards(1, function(held) return held.base_id == "strike" or held.base_id == "defend" end)
    for _, basic in ipairs(basics) do
      run:transform_card(basic)
    end
  end,
}

---@param ctx Context
---@param event Event
local function embolden(ctx, event)
  if not event.unit.is_hero then ctx:apply(event.unit, "strength", 1) end
end

relic {
  id = "philosophers_stone",
  name = "Philosopher's Stone",
  rarity = "boss",
  icon = "gem",
  text = "+1 Energy each turn. Enemies have 1 more Strength.",
  turn_energy = { add = 1 },
  on_battle_start = { actions.apply("strength", 1, { to = targets.all_enemies() }) },
  on_any_spawn = embolden,
  on_any_revive = function(ctx, event)
    if event.unit.kind == "darkling" then embolden(ctx, event) end
  end,
}

relic {
  name = "Runic Cube",
  rarity = "boss",
  icon = "box",
  on_hp_loss = { actions.draw(1) },
}

relic {
  name = "Runic Dome",
  rarity = "boss",
  icon = "eye-off",
  turn_energy = { add = 1 },
  hides_intents = true,
}

relic {
  name = "Runic Pyramid",
  rarity = "boss",
  icon = "pyramid",
  text = "You keep your hand when your turn ends.",
  order = 99,
  on_turn_end = function(ctx)
    for _, held in ipairs(ctx.owner:cards("hand")) do
      if not held:has_tag("ethereal") then ctx:add_keyword(held, "retain") end
    end
  end,
}

relic {
  name = "Sacred Bark",
  rarity = "boss",
  icon = "tree-deciduous",
  text = "Potions are twice as strong.",
}

relic {
  id = "slavers_collar",
  name = "Slaver's Collar",
  rarity = "boss",
  icon = "link",
  text = "+1 Energy each turn against elites and bosses.",
  turn_energy = { add = function(ctx) return ctx.room ~= "monster" and 1 or 0 end },
}

relic {
  name = "Snecko Eye",
  rarity = "boss",
  icon = "eye",
  turn_draw = { add = 2 },
  on_battle_start = { actions.gain("confused", 1) },
}

relic {
  name = "Sozu",
  rarity = "boss",
  icon = "cup-soda",
  text = "+1 Energy each turn. You cannot gain potions.",
  turn_energy = { add = 1 },
  on_offer = function(_, event)
    bar(event.offer, function(option) return option.potion end, "Sozu allows no new potions.")
  end,
}

relic {
  name = "Tiny House",
  rarity = "boss",
  icon = "house",
  text = "Gain a random upgrade, 5 max HP, 50 Gold, a potion and a card reward.",
  on_pickup = function(run)
    deck.upgrade_at_random(run, 1)
    run:gain_max_hp(1, 5)
    run:add("gold", 50)
    rewards.flat_potions(run, 1)
    rewards.cards(run, "fight")
  end,
}

relic {
  name = "Velvet Choker",
  rarity = "boss",
  icon = "ribbon",
  text = "+1 Energy each turn. You can play only 6 cards a turn.",
  turn_energy = { add = 1 },
  forbid = function(ctx)
    return ctx.owner:this_turn("cards_played") >= 6 and "Velvet Choker allows only 6 cards a turn." or nil
  end,
}
