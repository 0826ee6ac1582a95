-- A relic with no hook is one that a script in ascent/ asks for.

local conjure = require("conjure")
local picks = require("picks")

relic {
  name = "Bloody Idol",
  rarity = "event",
  icon = "droplet",
  text = "Heal 5 HP whenever you gain Gold.",
  on_counter = function(ctx, change)
    if change.counter == "gold" and change.amount > 0 then ctx:heal(ctx.owner, 5) end
  end,
  on_run_counter = function(run, change)
    if change.counter == "gold" and change.amount > 0 then run:heal(change.hero, 5) end
  end,
}

relic {
  name = "Circlet",
  rarity = "event",
  icon = "circle",
  text = "There was nothing else left to find.",
}

relic {
  name = "Cultist Headpiece",
  rarity = "event",
  icon = "feather",
  text = "It does nothing, loudly.",
}

relic {
  name = "Spirit Poop",
  rarity = "event",
  icon = "cloud",
  text = "It does nothing.",
}

relic {
  name = "Enchiridion",
  rarity = "event",
  icon = "book-open",
  on_battle_start = { actions.add_random_card("power") },
}

relic {
  name = "Face of Cleric",
  rarity = "event",
  icon = "smile",
  on_victory = { actions.gain_max_hp(1) },
}

relic {
  name = "Golden Idol",
  rarity = "event",
  icon = "trophy",
  text = "Fights give a quarter more Gold.",
}

relic {
  name = "Gremlin Visage",
  rarity = "event",
  icon = "angry",
  on_battle_start = { actions.gain("weak", 1) },
}

relic {
  name = "Mark of the Bloom",
  rarity = "event",
  icon = "flower",
  text = "Nothing heals you, or saves you from death.",
  before_heal = { actions.cancel() },
  before_run_heal = function(_, heal) heal:cancel() end,
}

relic {
  name = "Mutagenic Strength",
  rarity = "event",
  icon = "dna",
  on_battle_start = { actions.gain_for_turn("strength", 3) },
}

counter { name = "Book Opened", resets = "round" }

relic {
  name = "Necronomicon",
  rarity = "event",
  icon = "book",
  text = "Each turn, the first attack that costs you 2 or more is played twice. It comes with a curse.",
  before_play = function(ctx, play)
    if play.card.type ~= "attack" or play.repeated or play.amount < 2 or ctx.owner:counter("book_opened") > 0 then
      return
    end
    ctx:set(ctx.owner, "book_opened", 1)
    play.repeats = play.repeats + 1
  end,
  on_pickup = function(run, event) run:add_card(event.hero, "necronomicurse") end,
  on_drop = function(run, event) run:remove_card(event.hero, "necronomicurse") end,
}

relic {
  id = "neows_lament",
  name = "Neow's Lament",
  rarity = "event",
  icon = "cloud-rain",
  text = "Enemies have 1 HP in your first 3 fights. You have had {stacks}.",
  counter = 0,
  on_battle_start = function(ctx)
    if ctx.owner:counter("neows_lament") >= 3 then return end
    ctx:add(ctx.owner, "neows_lament", 1)
    for _, enemy in ipairs(ctx:enemies()) do
      ctx:set_hp(enemy, 1)
    end
  end,
}

relic {
  id = "nilrys_codex",
  name = "Nilry's Codex",
  rarity = "event",
  icon = "book-marked",
  text = "When your turn ends, you may add one of 3 random cards to your draw pile.",
  order = -30,
  on_turn_end = function(ctx)
    for _, picked in ipairs(ctx:choose_any(conjure.three(ctx, "any"), "Choose a card for your draw pile", 1)) do
      ctx:create(ctx.owner, picked, "draw")
    end
  end,
}

relic {
  id = "nloths_gift",
  name = "N'loth's Gift",
  rarity = "event",
  icon = "gift",
  text = "Fights offer rare cards three times as often.",
}

relic {
  id = "nloths_hungry_face",
  name = "N'loth's Hungry Face",
  rarity = "event",
  icon = "frown",
  text = "The next {stacks} chest(s) hold one relic fewer.",
  counter = 1,
}

relic {
  name = "Odd Mushroom",
  rarity = "event",
  icon = "umbrella",
  text = "While Vulnerable you take 25% more damage, not 50%.",
  attack_taken = { multiply = function(ctx) return ctx.owner:has("vulnerable") and 1.25 / 1.5 or nil end },
}

relic {
  name = "Red Mask",
  rarity = "event",
  icon = "venetian-mask",
  on_battle_start = { actions.apply("weak", 1, { to = targets.all_enemies() }) },
}

relic {
  name = "Ssserpent Head",
  rarity = "event",
  icon = "worm",
  text = "Gain 50 Gold in each unknown room.",
  on_room = function(run, event)
    if event.room.kind == "unknown" then run:add("gold", 50) end
  end,
}

relic {
  name = "Warped Tongs",
  rarity = "event",
  icon = "wrench",
  text = "Each turn, a random card in your hand is upgraded for the fight.",
  on_turn_ready = function(ctx)
    local lucky = picks.one(ctx, picks.only(ctx.owner:cards("hand"), function(held) return held.upgradable end))
    if lucky then ctx:upgrade(lucky) end
  end,
}
